import { and, eq, gte, sql } from 'drizzle-orm';
import { inBatches, isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { categories, products } from '#server/schema/catalog.ts';
import { stockLevels } from '#server/schema/inventory.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import { ALL_ASPECTS, valuesOf, type Values } from '../product-values.ts';
import type { Present } from '../undo-rules.ts';

export interface PresentProduct extends Present {
  reference: string;
  name: string;
}

/** By id. A product that has been deleted is absent. */
export async function readPresent(
  db: Database,
  productIds: readonly string[],
  since: Date,
): Promise<Map<string, PresentProduct>> {
  const isRecent = and(gte(orders.createdAt, since), eq(orders.state, 'placed'));
  const sales = await db
    .select({ id: orderItems.productId, isRecent: sql<boolean>`bool_or(${isRecent})` })
    .from(orderItems)
    .innerJoin(orders, eq(orders.id, orderItems.orderId))
    .where(isAnyOf(orderItems.productId, productIds))
    .groupBy(orderItems.productId);
  const soldSince = new Map(sales.map((sale) => [sale.id, sale.isRecent]));

  const present = new Map<string, PresentProduct>();
  for (const ids of inBatches(productIds)) {
    const rows = await db
      .select({
        product: products,
        stockOnHand: stockLevels.onHand,
        reserved: stockLevels.reserved,
      })
      .from(products)
      .leftJoin(stockLevels, eq(stockLevels.productId, products.id))
      .where(isAnyOf(products.id, ids));
    for (const { product, stockOnHand, reserved } of rows) {
      present.set(product.id, {
        reference: product.reference,
        name: product.name,
        values: valuesOf({ ...product, stockOnHand }, ALL_ASPECTS),
        held: { unit: product.unit, stockOnHand, reserved: reserved ?? 0 },
        isOrdered: soldSince.has(product.id),
        isSoldSince: soldSince.get(product.id) ?? false,
      });
    }
  }
  return present;
}

/** Tells whether a product could stand where it once did: categories get moved and deleted. */
export async function readFilingCheck(db: Database): Promise<(values: Values) => boolean> {
  const parents = new Map(
    (await db.select().from(categories)).map(({ id, parentId }) => [id, parentId]),
  );
  return ({ categoryId, subcategoryId }) =>
    (!categoryId || parents.get(categoryId) === null) &&
    (!subcategoryId || parents.get(subcategoryId) === categoryId);
}
