import { eq, sql, type SQL } from 'drizzle-orm';
import { builtOnce } from '#server/database/built-once.ts';
import { childRows } from '#server/database/child-rows.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { goodsSlips } from '#server/schema/goods-slips.ts';
import { ledgerEntries, paymentLinks } from '#server/schema/ledger.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import { withdrawals } from '#server/schema/withdrawals.ts';
import type { Order, OrderRow } from '../order.ts';

/** For a query that reads more. `orderOf` takes what it gives. */
export const wholeOrder = {
  row: orders,
  lines: childRows(orderItems, eq(orderItems.orderId, orders.id), orderItems.position),
  ledger: childRows(ledgerEntries, eq(ledgerEntries.orderId, orders.id), ledgerEntries.sequence),
  links: childRows(paymentLinks, eq(paymentLinks.orderId, orders.id), paymentLinks.createdAt),
  slips: childRows(goodsSlips, eq(goodsSlips.orderId, orders.id), goodsSlips.createdAt),
  withdrawals: childRows(withdrawals, eq(withdrawals.orderId, orders.id), withdrawals.requestedAt),
};

export function orderOf({ row, ...parts }: { row: OrderRow } & Omit<Order, keyof OrderRow>): Order {
  return { ...row, ...parts };
}

/** Whole orders, in one statement. The oldest come first unless `sort` says otherwise. */
export async function readOrders(
  db: Database,
  condition: SQL | undefined,
  sort?: SQL,
): Promise<Order[]> {
  const found = await db
    .select(wholeOrder)
    .from(orders)
    .where(condition)
    .orderBy(sort ?? orders.createdAt, orders.id);
  return found.map(orderOf);
}

const orderById = builtOnce((db) =>
  db
    .select(wholeOrder)
    .from(orders)
    .where(eq(orders.id, sql.placeholder('id'))),
);

export async function readOrder(db: Database, id: string): Promise<Order> {
  const [found] = await orderById(db).execute({ id });
  if (!found) throw new ShopError('ORDER_NOT_FOUND');
  return orderOf(found);
}

export async function findOrderByReference(
  db: Database,
  paymentReference: string,
): Promise<Order | undefined> {
  const [order] = await readOrders(db, eq(orders.paymentReference, paymentReference));
  return order;
}
