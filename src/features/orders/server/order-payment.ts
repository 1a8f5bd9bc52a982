import { eq, sql } from 'drizzle-orm';
import { THE_SHOP } from '#server/actor.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';
import type { OrderState } from '../order-status.ts';
import { recordOrderEvent } from './order-events.ts';
import type { OrderRow } from './order-queries.ts';

/** The first link wins and is returned, so that simultaneous submits all pay the same one. */
export async function keepCheckoutUrl(db: Database, orderId: string, url: string): Promise<string> {
  const kept = await db
    .update(orders)
    .set({ checkoutUrl: sql`coalesce(${orders.checkoutUrl}, ${url})` })
    .where(eq(orders.id, orderId))
    .returning({ url: orders.checkoutUrl });
  return onlyRow(kept).url ?? url;
}

/**
 * Confirms a pending order. A cancelled one stays cancelled, for its stock may have been sold.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function approveOrder(
  tx: Transaction,
  order: OrderRow,
  payment: { transactionNsu: string; captureMethod: string },
): Promise<OrderState> {
  const state: OrderState = {
    status: order.status === 'pending' ? 'confirmed' : order.status,
    paymentStatus: 'approved',
  };
  await tx
    .update(orders)
    .set({
      ...state,
      paymentTransactionId: payment.transactionNsu,
      paymentMethod: payment.captureMethod,
      receivedCents: order.totalCents,
      paidAt: sql`now()`,
    })
    .where(eq(orders.id, order.id));
  await recordOrderEvent(tx, { id: order.id, ...state }, { actor: THE_SHOP });
  return state;
}
