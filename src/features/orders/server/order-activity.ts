import { and, desc, eq, isNotNull, max, ne, or, sql } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { ledgerEntries, netOfOrder } from '#server/schema/ledger.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import { orders } from '#server/schema/orders.ts';
import { orderTasks, type OrderActivity } from '../admin-contracts.ts';
import { balanceOfOrder, needs } from './order-filters.ts';

const isNotRefunded = sql`${netOfOrder} > 0`;

/** Only the provider's payments are news: a person who records one knows of it. */
async function lastPaidOrder(db: Database): Promise<OrderActivity['lastPaid']> {
  const { id, customerName, totalCents } = orders;
  const [order] = await db
    .select({ id, customerName, totalCents, paidAt: ledgerEntries.createdAt })
    .from(ledgerEntries)
    .innerJoin(orders, eq(id, ledgerEntries.orderId))
    .where(
      and(
        eq(ledgerEntries.kind, 'payment'),
        isNotNull(ledgerEntries.transactionNsu),
        isNotRefunded,
        or(eq(orders.terms, 'prepaid'), sql`${balanceOfOrder} <= 0`),
      ),
    )
    .orderBy(desc(ledgerEntries.createdAt))
    .limit(1);
  return order ? { ...order, paidAt: order.paidAt.toISOString() } : null;
}

async function lastOrderToCollect(db: Database): Promise<OrderActivity['lastToCollect']> {
  const { id, customerName, totalCents, createdAt } = orders;
  // One that staff let go ahead is no news to them.
  const keptItsTerms = sql`not exists (select from ${orderEvents}
    where ${orderEvents.orderId} = ${id} and ${orderEvents.kind} = 'terms')`;
  const isRecent = sql`${createdAt} > now() - interval '1 day'`;
  const [order] = await db
    .select({ id, customerName, totalCents, placedAt: createdAt })
    .from(orders)
    .where(and(isRecent, eq(orders.channel, 'site'), ne(orders.terms, 'prepaid'), keptItsTerms))
    .orderBy(desc(createdAt))
    .limit(1);
  return order ? { ...order, placedAt: order.placedAt.toISOString() } : null;
}

export async function readOrderActivity(db: Database): Promise<OrderActivity> {
  const [lastEvent] = await db.select({ id: max(orderEvents.id) }).from(orderEvents);
  const tasks = {} as OrderActivity['tasks'];
  for (const task of orderTasks) tasks[task] = await db.$count(orders, needs[task]);
  return {
    tasks,
    lastEventId: lastEvent?.id ?? null,
    lastPaid: await lastPaidOrder(db),
    lastToCollect: await lastOrderToCollect(db),
  };
}
