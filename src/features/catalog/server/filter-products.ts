import { and, eq, isNotNull, isNull, lt, or, sql, type SQL } from 'drizzle-orm';
import { LOW_STOCK } from '#features/inventory/stock-level.ts';
import { currentPrice } from '#features/pricing/server/current-price.ts';
import { matchProducts } from '#features/search/server/match-products.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { availableStock } from '#server/schema/inventory.ts';
import { UNBRANDED, UNCATEGORISED, type ProductFilter } from '../admin-product-contracts.ts';

const views: Record<NonNullable<ProductFilter['view']>, SQL | undefined> = {
  'low-stock': lt(availableStock, LOW_STOCK),
  featured: eq(products.isFeatured, true),
  offers: currentPrice.isOnOffer,
  unpriced: isNull(products.priceCents),
  archived: undefined,
};

function isFiledUnder(categoryId: string): SQL | undefined {
  if (categoryId === UNCATEGORISED) return isNull(products.categoryId);
  return or(eq(products.categoryId, categoryId), eq(products.subcategoryId, categoryId));
}

function isOfBrand(slug: string): SQL {
  return slug === UNBRANDED ? isNull(products.brand) : eq(products.brandSlug, slug);
}

/** What the admin's list shows. The condition reads stock, so join `stockLevels`. */
export async function filterProducts(
  db: Database,
  { search, view, placeId, brand }: ProductFilter,
): Promise<{ condition: SQL | undefined; relevance: SQL[] | undefined }> {
  const match = search ? await matchProducts(db, search) : undefined;
  const condition = and(
    eq(products.isActive, view !== 'archived'),
    view && views[view],
    placeId ? isFiledUnder(placeId) : undefined,
    brand ? isOfBrand(brand) : undefined,
    match?.condition,
  );
  return { condition, relevance: match?.order };
}

/** Every brand that a product has, archived ones included, in its commonest spelling. */
export function listProductBrands(db: Database): Promise<{ slug: string; name: string }[]> {
  return db
    .select({
      slug: sql<string>`${products.brandSlug}`,
      name: sql<string>`mode() within group (order by ${products.brand})`,
    })
    .from(products)
    .where(isNotNull(products.brandSlug))
    .groupBy(products.brandSlug)
    .orderBy(products.brandSlug);
}
