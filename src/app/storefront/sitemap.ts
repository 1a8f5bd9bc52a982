import { count, eq } from 'drizzle-orm';
import { productPath } from '#features/catalog/product-path.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { landingPaths } from './landing-paths.ts';

/** Well under the 50,000 addresses a sitemap may hold and the 6 MB a function may answer. */
const PRODUCTS_PER_PART = 20_000;

const isListed = eq(products.isActive, true);

export async function countSitemapParts(db: Database): Promise<number> {
  const [listed] = await db.select({ total: count() }).from(products).where(isListed);
  return Math.max(1, Math.ceil((listed?.total ?? 0) / PRODUCTS_PER_PART));
}

/** Parts count from 1; the first also holds every page that is not a product's. */
export async function sitemapPaths(db: Database, part: number): Promise<string[]> {
  const listed = await db
    .select({ id: products.id, name: products.name, displayName: products.displayName })
    .from(products)
    .where(isListed)
    .orderBy(products.id)
    .limit(PRODUCTS_PER_PART)
    .offset((part - 1) * PRODUCTS_PER_PART);
  return [...(part === 1 ? await landingPaths(db) : []), ...listed.map(productPath)];
}

/** The addresses are made of slugs and ids, so there is nothing in them to escape. */
export function sitemapXml(kind: 'urlset' | 'sitemapindex', addresses: readonly string[]): string {
  const entry = kind === 'urlset' ? 'url' : 'sitemap';
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${kind} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...addresses.map((address) => `<${entry}><loc>${address}</loc></${entry}>`),
    `</${kind}>`,
  ].join('\n');
}
