import { and, desc, eq, gt, max } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { orderItems, orders } from '#server/schema/orders.ts';

const MOST_PRODUCTS = 300;

/** When the customer last bought each product. What was cancelled, only quoted or sent back does not count. */
export async function readPurchases(
  db: Database,
  customerId: string,
): Promise<Map<string, number>> {
  const lastAt = max(orders.createdAt);
  const rows = await db
    .select({ id: orderItems.productId, lastAt })
    .from(orders)
    .innerJoin(orderItems, eq(orderItems.orderId, orders.id))
    .where(
      and(
        eq(orders.customerId, customerId),
        eq(orders.state, 'placed'),
        gt(orderItems.quantity, orderItems.returned),
      ),
    )
    .groupBy(orderItems.productId)
    .orderBy(desc(lastAt))
    .limit(MOST_PRODUCTS);
  return new Map(rows.flatMap((row) => (row.id && row.lastAt ? [[row.id, +row.lastAt]] : [])));
}
