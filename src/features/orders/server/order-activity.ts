import { and, desc, eq, isNotNull, max } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { orderEvents, orders } from '#server/schema/orders.ts';
import type { OrderActivity } from '../admin-contracts.ts';
import { needs } from './order-filters.ts';

/** Only the provider's approvals are news: an admin who confirms a payment knows of it. */
async function lastPaidOrder(db: Database): Promise<OrderActivity['lastPaid']> {
  const { id, customerName, totalCents, paidAt } = orders;
  const [order] = await db
    .select({ id, customerName, totalCents, paidAt })
    .from(orders)
    .where(and(isNotNull(paidAt), eq(orders.paymentStatus, 'approved')))
    .orderBy(desc(paidAt))
    .limit(1);
  return order?.paidAt ? { ...order, paidAt: order.paidAt.toISOString() } : null;
}

export async function readOrderActivity(db: Database): Promise<OrderActivity> {
  const [lastEvent] = await db.select({ id: max(orderEvents.id) }).from(orderEvents);
  return {
    tasks: {
      dispatch: await db.$count(orders, needs.dispatch),
      review: await db.$count(orders, needs.review),
      refund: await db.$count(orders, needs.refund),
      withdrawal: await db.$count(orders, needs.withdrawal),
    },
    lastEventId: lastEvent?.id ?? null,
    lastPaid: await lastPaidOrder(db),
  };
}
