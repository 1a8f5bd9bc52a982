import { and, eq, sql } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';
import { orderEvents, orders } from '#server/schema/orders.ts';
import { payments } from '#server/schema/payments.ts';
import { users } from '#server/schema/users.ts';
import type { AdminOrder, HistoryEntry, ProviderPayment } from '../admin-contracts.ts';
import { needs } from './order-filters.ts';
import { detailOf, readOrderLines, type OrderRow } from './order-queries.ts';

async function readHistory(db: Database, order: OrderRow): Promise<HistoryEntry[]> {
  const { id, kind, status, paymentStatus, amountCents, note, createdAt } = orderEvents;
  // Admins go by e-mail, because two of them may both be called "Administrador".
  const actor = sql<string | null>`case when ${customers.id} = ${order.customerId}
    then coalesce(${customers.fullName}, 'Cliente') else ${users.email} end`;
  const rows = await db
    .select({ id, kind, status, paymentStatus, amountCents, note, createdAt, actor })
    .from(orderEvents)
    .leftJoin(users, eq(users.id, orderEvents.actorId))
    .leftJoin(customers, eq(customers.userId, users.id))
    .where(eq(orderEvents.orderId, order.id))
    .orderBy(id);
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

async function readPayments(db: Database, orderId: string): Promise<ProviderPayment[]> {
  const rows = await db
    .select({
      id: payments.id,
      transactionNsu: payments.transactionNsu,
      amountCents: payments.amountCents,
      installments: payments.installments,
      captureMethod: payments.captureMethod,
      flag: payments.flag,
      resolution: payments.resolution,
      createdAt: payments.createdAt,
    })
    .from(payments)
    .where(eq(payments.orderId, orderId))
    .orderBy(payments.createdAt);
  return rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() }));
}

export async function readAdminOrder(db: Database, id: string): Promise<AdminOrder> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  if (!order) throw new ShopError('ORDER_NOT_FOUND');
  return {
    ...detailOf(order, await readOrderLines(db, id)),
    customerId: order.customerId,
    receivedCents: order.receivedCents,
    isRefundDue: (await db.$count(orders, and(eq(orders.id, id), needs.refund))) > 0,
    payments: await readPayments(db, id),
    history: await readHistory(db, order),
  };
}
