import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import type { OrderDetail } from '../contracts.ts';
import { needs } from './order-filters.ts';
import { detailsOf } from './order-queries.ts';

/** An order with no chosen day is due on its first one; an order with neither, at once. */
const dueDay = sql`coalesce(${orders.delivery} ->> 'day', ${orders.delivery} ->> 'firstDay', '')`;

/** Paid deliveries that are still in the shop and due by that day, so none is left behind. */
export async function readLoad(db: Database, day: string): Promise<OrderDetail[]> {
  const rows = await db
    .select({ order: orders, item: orderItems })
    .from(orders)
    .innerJoin(orderItems, eq(orderItems.orderId, orders.id))
    .where(and(needs.dispatch, isNotNull(orders.customerAddress), sql`${dueDay} <= ${day}`))
    .orderBy(orders.createdAt, orders.id, orderItems.position);
  return detailsOf(rows);
}
