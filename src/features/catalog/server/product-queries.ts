import { and, asc, desc, eq, gte, lt, ne, sql, type SQL } from 'drizzle-orm';
import * as z from 'zod';
import { currentPrice } from '#features/pricing/server/current-price.ts';
import type { MatchFilter } from '#features/search/server/match-products.ts';
import { offsetOf, type Page, type Paging } from '#lib/paging.ts';
import { fold } from '#lib/text.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { availableStock, stockLevels } from '#server/schema/inventory.ts';
import type { ProductDetail, ProductSort, ProductSummary } from '../contracts.ts';
import { shownName } from '../shown-name.ts';

export interface ProductFilter {
  match?: MatchFilter | undefined;
  categoryId?: string;
  subcategoryId?: string;
  brandSlug?: string;
  onlyFeatured?: boolean;
  /** Featured, or on offer. */
  onlyPromoted?: boolean;
  /** Left out: by relevance when searching, else by name. */
  sort?: ProductSort;
}

/** Listed field by field, so that cost cannot reach a shopper through a spread row. */
const summaryFields = {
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

const detailFields = {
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

export function conditionFor(filter: ProductFilter): SQL | undefined {
  return and(
    eq(products.isActive, true),
    filter.categoryId ? eq(products.categoryId, filter.categoryId) : undefined,
    filter.subcategoryId ? eq(products.subcategoryId, filter.subcategoryId) : undefined,
    filter.brandSlug ? eq(products.brandSlug, filter.brandSlug) : undefined,
    filter.onlyPromoted ? sql`(${products.isFeatured} or ${currentPrice.isOnOffer})` : undefined,
    filter.onlyFeatured ? eq(products.isFeatured, true) : undefined,
    filter.match?.condition,
  );
}

export async function listPage(
  db: Database,
  filter: ProductFilter,
  paging: Paging,
): Promise<ProductSummary[]> {
  const { match, sort } = filter;
  const ids = db
    .select({ id: products.id })
    .from(products)
    .where(conditionFor(filter))
    // The id breaks ties, or equal products could repeat or vanish between pages.
    .orderBy(...(match && !sort ? match.order : [orderings[sort ?? 'nome']]), products.id)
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

export const RELATED_COUNT = 4;

function neighboursOn(side: typeof gte, order: typeof asc) {
  return builtOnce((db) =>
    db
      .select(summaryFields)
      .from(products)
      .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
      .leftJoin(categories, eq(categories.id, products.categoryId))
      .where(
        and(
          conditionFor({}),
          eq(products.categoryId, sql.placeholder('categoryId')),
          ne(products.id, sql.placeholder('id')),
          side(products.sortName, sql.placeholder('sortName')),
        ),
      )
      .orderBy(order(products.sortName))
      .limit(RELATED_COUNT),
  );
}
const following = neighboursOn(gte, asc);
const preceding = neighboursOn(lt, desc);

/** From the same category, those that follow the product by name: mostly its other sizes. */
export async function listRelated(db: Database, product: ProductDetail): Promise<ProductSummary[]> {
  const { id, categoryId } = product;
  if (!categoryId) return [];

  const start = { id, categoryId, sortName: fold(shownName(product)) };
  const after = await following(db).execute(start);
  if (after.length === RELATED_COUNT) return after;
  return [...after, ...(await preceding(db).execute(start))].slice(0, RELATED_COUNT);
}
