import { asc, count, desc, eq, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { lastDayOf } from '#features/pricing/offer.ts';
import { currentPrice } from '#features/pricing/server/current-price.ts';
import { offsetOf, type Page } from '#lib/paging.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { availableStock, stockLevels } from '#server/schema/inventory.ts';
import type { AdminProduct, AdminProductQuery } from '../admin-product-contracts.ts';
import { ownStep } from '../unit-terms.ts';
import { filterProducts } from './filter-products.ts';

const subcategories = alias(categories, 'subcategories');
const ownStock = eq(stockLevels.productId, products.id);

const fields = {
  id: products.id,
  reference: products.reference,
  name: products.name,
  displayName: products.displayName,
  description: products.description,
  placeId: sql<string | null>`coalesce(${products.subcategoryId}, ${products.categoryId})`,
  categoryName: categories.name,
  subcategoryName: subcategories.name,
  brand: products.brand,
  unit: products.unit,
  pricing: products.pricing,
  costCents: products.costCents,
  priceCents: products.priceCents,
  offerPriceCents: products.offerPriceCents,
  offerEndsAt: products.offerEndsAt,
  isOnOffer: sql<boolean>`${currentPrice.isOnOffer} is true`,
  quantityStep: products.quantityStep,
  minimumQuantity: products.minimumQuantity,
  coverageSqm: products.coverageSqm,
  weightKg: products.weightKg,
  packSize: products.packSize,
  quantityPrices: products.quantityPrices,
  stockOnHand: stockLevels.onHand,
  reserved:
    sql`case when ${stockLevels.onHand} is null then 0 else ${stockLevels.reserved} end`.mapWith(
      Number,
    ),
  available: availableStock,
  ncm: products.ncm,
  barcode: products.barcode,
  imageUrl: products.imageUrl,
  morePhotos: products.morePhotos,
  isFeatured: products.isFeatured,
  isActive: products.isActive,
};

const sorts: Record<NonNullable<AdminProductQuery['sort']>, SQL> = {
  name: asc(products.sortName),
  'name-desc': desc(products.sortName),
  cheapest: sql`${products.priceCents} asc nulls last`,
  dearest: sql`${products.priceCents} desc nulls last`,
  scarcest: sql`${availableStock} asc nulls last`,
  'most-stocked': sql`${availableStock} desc nulls last`,
};

async function readProducts(db: Database, ids: readonly string[]): Promise<AdminProduct[]> {
  const rows = await db
    .select(fields)
    .from(products)
    .leftJoin(stockLevels, ownStock)
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .leftJoin(subcategories, eq(subcategories.id, products.subcategoryId))
    .where(isAnyOf(products.id, ids));
  return rows.map(({ offerEndsAt, ...product }) => ({
    ...product,
    quantityStep: ownStep(product),
    offerLastDay: offerEndsAt && lastDayOf(offerEndsAt),
  }));
}

export async function readAdminProduct(db: Database, id: string): Promise<AdminProduct> {
  const [product] = await readProducts(db, [id]);
  if (!product) throw new ShopError('PRODUCT_NOT_FOUND');
  return product;
}

export async function listAdminProducts(
  db: Database,
  { sort, page: pageNumber, pageSize, ...filter }: AdminProductQuery,
): Promise<Page<AdminProduct>> {
  const { condition, relevance } = await filterProducts(db, filter);
  // The page is found first and filled in afterwards, so that a late page joins only its own rows.
  const [page, counted] = await Promise.all([
    db
      .select({ id: products.id })
      .from(products)
      .leftJoin(stockLevels, ownStock)
      .where(condition)
      .orderBy(...(relevance && !sort ? relevance : [sorts[sort ?? 'name']]), products.id)
      .limit(pageSize)
      .offset(offsetOf({ page: pageNumber, pageSize })),
    db.select({ total: count() }).from(products).leftJoin(stockLevels, ownStock).where(condition),
  ]);
  const ids = page.map(({ id }) => id);
  const items = await readProducts(db, ids);
  return {
    items: items.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
    ...onlyRow(counted),
  };
}
