import { and, eq } from 'drizzle-orm';
import { slugify } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { startingBrands } from '../brands.ts';

/** A starting brand keeps its address, though nothing links to it while it is empty; any other has one while a product bears it. */
export async function findBrandName(db: Database, slug: string): Promise<string | null> {
  const featured = startingBrands.find((name) => slugify(name) === slug);
  if (featured) return featured;
  const [product] = await db
    .select({ brand: products.brand })
    .from(products)
    .where(and(eq(products.brandSlug, slug), eq(products.isActive, true)))
    .limit(1);
  return product?.brand ?? null;
}
