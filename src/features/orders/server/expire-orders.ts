import { and, eq, lt, sql } from 'drizzle-orm';
import { moneyOf, underReview } from '#features/payments/ledger.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { THE_SHOP } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';
import { statusOf } from '../order-status.ts';
import type { Order } from '../order.ts';
import { cancelOrder } from './cancel-order.ts';
import { lockOrder } from './lock-order.ts';
import { hasStatus } from './order-filters.ts';

const HOUR_MS = 60 * 60 * 1000;

export function deadlineIn(hours: number): Date {
  return new Date(Date.now() + hours * HOUR_MS);
}

/** When an order that starts waiting for its payment now stops waiting. */
export async function paymentDeadline(db: Database): Promise<Date> {
  const settings = await readSettings(db);
  return deadlineIn(Number(settings.unpaid_order_hours));
}

/** Any money at all, counted or under review, makes the order wait for a person. */
export function hasMoney(order: Order): boolean {
  return moneyOf(order).netCents > 0 || underReview(order.ledger).length > 0;
}

/** One transaction an order: a sweep that is cut short keeps what it did, and the next goes on. */
export async function expireUnpaidOrders(db: Database): Promise<void> {
  const overdue = await db
    .select({ id: orders.id })
    .from(orders)
    .where(
      and(hasStatus('pending'), eq(orders.terms, 'prepaid'), lt(orders.expiresAt, sql`now()`)),
    );

  for (const { id } of overdue) {
    await db.transaction(async (tx) => {
      const order = await lockOrder(tx, id);
      if (statusOf(order) !== 'pending' || hasMoney(order)) return;
      const note = 'Prazo de pagamento encerrado';
      await cancelOrder(tx, order, { cause: 'expired', actor: THE_SHOP, note });
    });
  }
}
