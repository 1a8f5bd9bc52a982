import { inArray } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import type { TrackedOrder } from '../contracts.ts';
import { pastEventOf } from '../order-history.ts';
import { detailOf } from '../order-views.ts';
import { isPickup, type Order } from '../order.ts';
import { timelineOf } from '../timeline.ts';
import { readTrips } from './read-trips.ts';

/** Each order with what its customer is told of its history. Two queries, however many orders. */
export async function trackOrders(db: Database, orders: readonly Order[]): Promise<TrackedOrder[]> {
  const ids = orders.map(({ id }) => id);
  const events = await db
    .select()
    .from(orderEvents)
    .where(inArray(orderEvents.orderId, ids))
    .orderBy(orderEvents.id);
  const trips = await readTrips(db, orders);
  return orders.map((order) => {
    const own = events.filter(({ orderId }) => orderId === order.id);
    const history = own.map((event) => pastEventOf(event, order.ledger));
    const timeline = timelineOf(history, isPickup(order));
    return { ...detailOf(order), timeline, trip: trips.get(order.id) ?? null };
  });
}
