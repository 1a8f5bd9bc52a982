import { inArray } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { orderEvents, orderItems } from '#server/schema/orders.ts';
import type { Milestone, OrderSummary, TrackedOrder } from '../contracts.ts';
import { timelineOf } from '../timeline.ts';
import { detailOf, orderLineColumns, type OrderRow } from './order-queries.ts';

function publicEventsOf(db: Database, orderIds: string[]) {
  const { orderId, status, paymentStatus, kind, amountCents, createdAt } = orderEvents;
  return db
    .select({ orderId, status, paymentStatus, kind, amountCents, createdAt })
    .from(orderEvents)
    .where(inArray(orderId, orderIds))
    .orderBy(orderEvents.id);
}

export async function readTimeline(db: Database, order: OrderSummary): Promise<Milestone[]> {
  return timelineOf(await publicEventsOf(db, [order.id]), order.isPickup);
}

/** Two queries, however many orders. */
export async function trackOrders(
  db: Database,
  rows: readonly OrderRow[],
): Promise<TrackedOrder[]> {
  const ids = rows.map(({ id }) => id);
  const [lines, events] = await Promise.all([
    db
      .select({ orderId: orderItems.orderId, line: orderLineColumns })
      .from(orderItems)
      .where(inArray(orderItems.orderId, ids))
      .orderBy(orderItems.position),
    publicEventsOf(db, ids),
  ]);
  return rows.map((row) => {
    const isIts = ({ orderId }: { orderId: string }) => orderId === row.id;
    const items = lines.filter(isIts).map(({ line }) => line);
    const order = detailOf(row, items);
    return { ...order, timeline: timelineOf(events.filter(isIts), order.isPickup) };
  });
}
