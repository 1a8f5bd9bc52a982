import { and, arrayContains, asc, eq, sql, type SQL } from 'drizzle-orm';
import * as z from 'zod';
import { currentPrice } from '#features/pricing/server/current-price.ts';
import type { MatchFilter } from '#features/search/server/match-products.ts';
import { offsetOf, type Page, type Paging } from '#lib/paging.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { availableStock, stockLevels } from '#server/schema/inventory.ts';
import type { ProductDetail, ProductSort, ProductSummary } from '../contracts.ts';

export interface ProductFilter {
  match?: MatchFilter | undefined;
  categoryId?: string;
  subcategoryId?: string;
  brandSlug?: string;
  size?: string | undefined;
  colour?: string | undefined;
  /** Priced, and not sold out. */
  onlyAvailable?: boolean;
  onlyFeatured?: boolean;
  /** Featured, or on offer. */
  onlyPromoted?: boolean;
  /** Left out: by relevance when searching, else by name. */
  sort?: ProductSort;
}

/** Listed field by field, so that cost cannot reach a shopper through a spread row. */
export const summaryFields = {
  id: products.id,
  reference: products.reference,
  name: products.name,
  displayName: products.displayName,
  unit: products.unit,
  quantityStep: products.quantityStep,
  minimumQuantity: products.minimumQuantity,
  priceCents: currentPrice.cents,
  offer: currentPrice.offer,
  stock: availableStock,
  imageUrl: products.imageUrl,
  brand: products.brand,
  categoryName: categories.name,
  isFeatured: products.isFeatured,
};

export const detailFields = {
  ...summaryFields,
  description: products.description,
  ncm: products.ncm,
  barcode: products.barcode,
  morePhotos: products.morePhotos,
  coverageSqm: products.coverageSqm,
  weightKg: products.weightKg,
  packSize: products.packSize,
  quantityPrices: products.quantityPrices,
  categoryId: products.categoryId,
  categorySlug: categories.slug,
  subcategoryId: products.subcategoryId,
};

const orderings: Record<ProductSort, SQL> = {
  nome: asc(products.sortName),
  'preco-asc': sql`${currentPrice.cents} asc nulls last`,
  'preco-desc': sql`${currentPrice.cents} desc nulls last`,
};

/** What `availabilityOf` calls available. */
const isAvailable = sql`${products.priceCents} is not null and not exists (
  select from ${stockLevels} where ${stockLevels.productId} = ${products.id} and ${availableStock} <
    ceil(coalesce(${products.minimumQuantity} / ${products.quantityStep}, 1)) * ${products.quantityStep})`;

export function orderFor({ match, sort }: ProductFilter): SQL[] {
  return match && !sort ? match.order : [orderings[sort ?? 'nome']];
}

export function conditionFor(filter: ProductFilter): SQL | undefined {
  return and(
    eq(products.isActive, true),
    filter.categoryId ? eq(products.categoryId, filter.categoryId) : undefined,
    filter.subcategoryId ? eq(products.subcategoryId, filter.subcategoryId) : undefined,
    filter.brandSlug ? eq(products.brandSlug, filter.brandSlug) : undefined,
    filter.size ? arrayContains(products.sizes, [filter.size]) : undefined,
    filter.colour ? eq(products.colour, filter.colour) : undefined,
    filter.onlyAvailable ? isAvailable : undefined,
    filter.onlyPromoted ? sql`(${products.isFeatured} or ${currentPrice.isOnOffer})` : undefined,
    filter.onlyFeatured ? eq(products.isFeatured, true) : undefined,
    filter.match?.condition,
  );
}

async function listPage(
  db: Database,
  filter: ProductFilter,
  paging: Paging,
): Promise<ProductSummary[]> {
  const ids = db
    .select({ id: products.id })
    .from(products)
    .where(conditionFor(filter))
    // The id breaks ties, or equal products could repeat or vanish between pages.
    .orderBy(...orderFor(filter), products.id)
    .limit(paging.pageSize)
    .offset(offsetOf(paging));

  // The page is chosen first, so that only its rows are joined.
  return db
    .select(summaryFields)
    .from(sql`unnest(array${ids}) with ordinality as page(id, rank)`)
    .innerJoin(products, sql`${products.id} = page.id`)
    .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .orderBy(sql`page.rank`);
}

export async function listProducts(
  db: Database,
  filter: ProductFilter,
  paging: Paging,
): Promise<Page<ProductSummary>> {
  const [items, total] = await Promise.all([
    listPage(db, filter, paging),
    db.$count(products, conditionFor(filter)),
  ]);
  return { items, total };
}

const productsById = builtOnce((db) =>
  db
    .select(detailFields)
    .from(products)
    .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .where(and(sql`${products.id} = any(${sql.placeholder('ids')})`, conditionFor({}))),
);

/** The active products among these ids. Text that is not an id finds nothing. */
export async function findProducts(db: Database, ids: readonly string[]): Promise<ProductDetail[]> {
  return productsById(db).execute({ ids: ids.filter((id) => z.regexes.guid.test(id)) });
}
