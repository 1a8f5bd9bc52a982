import { and, count, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { readSettings } from '#features/settings/server/read-settings.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { Brand } from '../contracts.ts';
import { shownBrands } from '../shown-brands.ts';

/** Every brand that an active product bears, the largest first. */
export async function listSoldBrands(db: Database): Promise<Brand[]> {
  return db
    .select({
      name: sql<string>`max(${products.brand})`,
      slug: sql<string>`${products.brandSlug}`,
      productCount: count(),
    })
    .from(products)
    .where(and(eq(products.isActive, true), isNotNull(products.brandSlug)))
    .groupBy(products.brandSlug)
    .orderBy(desc(count()), products.brandSlug);
}

/** A cached page that asks must carry `tags.allProducts`. */
export async function listShownBrands(db: Database): Promise<Brand[]> {
  const [settings, sold] = await Promise.all([readSettings(db), listSoldBrands(db)]);
  return shownBrands(settings.brands, sold);
}
