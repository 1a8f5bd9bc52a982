import { and, eq, sql } from 'drizzle-orm';
import * as z from 'zod';
import type { Portions } from '#features/catalog/availability.ts';
import { addQuantities } from '#lib/quantity.ts';
import { listedColumns, type Listed } from '#server/cache/listing-tags.ts';
import { builtOnce } from '#server/database/built-once.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { availableStock, stockLevels } from '#server/schema/inventory.ts';
import { problemWith, type LineProblem } from '../line-problem.ts';
import { priceSale, type PricedSale, type PricingTerms } from '../price-sale.ts';
import { currentPrice } from './current-price.ts';

interface RequestedItem {
  productId: string;
  quantity: number;
}

interface ProductItem extends RequestedItem {
  productName: string;
  displayName: string | null;
  productReference: string;
  unit: string;
  weightKg: number | null;
  /** Never for a shopper: a reply lists its fields and does not spread a line. */
  costCents: number | null;
}

export interface PricedItems extends PricedSale<ProductItem> {
  /** Such a line is still priced if its product has a price, since an orçamento may quote it. */
  problems: LineProblem[];
  /** Those that are active, so that selling them need not read them again to purge their pages. */
  products: (Listed & Portions)[];
}

const activeProductsById = builtOnce((db) =>
  db
    .select({
      ...listedColumns,
      name: products.name,
      displayName: products.displayName,
      reference: products.reference,
      unit: products.unit,
      weightKg: products.weightKg,
      quantityStep: products.quantityStep,
      minimumQuantity: products.minimumQuantity,
      costCents: products.costCents,
      listPriceCents: products.priceCents,
      offerPriceCents: products.offerPriceCents,
      quantityPrices: products.quantityPrices,
      isOnOffer: sql<boolean | null>`${currentPrice.isOnOffer}`,
      stock: availableStock,
    })
    .from(products)
    .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
    .where(and(sql`${products.id} = any(${sql.placeholder('ids')})`, eq(products.isActive, true))),
);

/** Lines of one product are added up, or two of 1 would each pass a check against a stock of 1. */
function mergeItems(items: readonly RequestedItem[]): RequestedItem[] {
  const quantities = new Map<string, number>();
  for (const { productId, quantity } of items) {
    quantities.set(productId, addQuantities(quantities.get(productId) ?? 0, quantity));
  }
  return [...quantities].map(([productId, quantity]) => ({ productId, quantity }));
}

/**
 * Prices these items from the database, and says what is wrong with those that cannot be sold.
 * To sell them, lock their stock first.
 */
export async function priceItems(
  db: Database,
  requested: readonly RequestedItem[],
  terms: PricingTerms = {},
): Promise<PricedItems> {
  const items = mergeItems(requested);
  const ids = items.map(({ productId }) => productId).filter((id) => z.regexes.guid.test(id));
  const found = await activeProductsById(db).execute({ ids });
  const productById = new Map(found.map((product) => [product.id, product]));

  const lines = items.flatMap((item) => {
    const product = productById.get(item.productId);
    if (!product || product.listPriceCents === null) return [];
    return {
      ...item,
      productName: product.name,
      displayName: product.displayName,
      productReference: product.reference,
      unit: product.unit,
      weightKg: product.weightKg,
      costCents: product.costCents,
      listPriceCents: product.listPriceCents,
      offerPriceCents: product.isOnOffer ? product.offerPriceCents : null,
      quantityPrices: product.quantityPrices,
    };
  });
  const problems = items.flatMap(
    (item) => problemWith(item, productById.get(item.productId)) ?? [],
  );
  return { ...priceSale(lines, terms), problems, products: found };
}
