import { and, isNotNull, sql } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { orderDueDay, orders } from '#server/schema/orders.ts';
import type { OrderDetail } from '../contracts.ts';
import { detailOf } from '../order-views.ts';
import type { Order } from '../order.ts';
import { needs } from './order-filters.ts';
import { readOrders } from './read-orders.ts';

/** An order with no chosen day is due on its first one; an order with neither, at once. */
const dueDay = sql`coalesce(${orderDueDay(orders)}, '')`;

/** Confirmed deliveries that are still in the shop and due by that day, so none is left behind. */
export function readDueDeliveries(db: Database, day: string): Promise<Order[]> {
  const isDue = and(needs.dispatch, isNotNull(orders.customerAddress), sql`${dueDay} <= ${day}`);
  return readOrders(db, isDue);
}

export async function readLoad(db: Database, day: string): Promise<OrderDetail[]> {
  return (await readDueDeliveries(db, day)).map(detailOf);
}
