import { eq, sql } from 'drizzle-orm';
import { formatMoney } from '#lib/money.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orders } from '#server/schema/orders.ts';
import { awaitingDispatch, isPaid, type OrderState } from '../order-status.ts';
import { changeStatus } from './change-status.ts';
import { recordOrderEvent, type Authorship } from './order-events.ts';
import type { OrderRow } from './order-queries.ts';
import { reserveAgain } from './reserve-again.ts';

type Receipt = Pick<OrderRow, 'paymentProvider' | 'paymentMethod' | 'paymentTransactionId'> & {
  /** What this adds to the money the order has received. */
  addedCents: number;
};

/**
 * An admin's word that the order is paid and is to be delivered. A cancelled one reopens, if its
 * goods are still there. The caller records the event.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function settleOrder(
  tx: Transaction,
  order: OrderRow,
  { addedCents, ...source }: Receipt,
): Promise<OrderState> {
  if (order.status === 'cancelled') await reserveAgain(tx, order.id);

  const wasPaid = isPaid(order.paymentStatus);
  const state: OrderState = {
    status: order.status === 'pending' || order.status === 'cancelled' ? 'confirmed' : order.status,
    paymentStatus: wasPaid ? order.paymentStatus : 'paid',
  };
  await tx
    .update(orders)
    .set({
      ...state,
      ...(wasPaid ? {} : { ...source, paidAt: sql`now()` }),
      paymentTransactionId: order.paymentTransactionId ?? source.paymentTransactionId,
      receivedCents: order.receivedCents + addedCents,
    })
    .where(eq(orders.id, order.id));
  return state;
}

/**
 * Records money that the shop gave back. With the last centavo the payment becomes refunded, and
 * an order whose goods are still in the shop is cancelled, so that nobody ships it for free.
 *
 * @param order From `lockOrder` in this transaction.
 * @returns Whether nothing is left to refund.
 */
export async function refundOrder(
  tx: Transaction,
  order: OrderRow,
  amountCents: number,
  authorship: Authorship,
): Promise<boolean> {
  const leftCents = order.receivedCents - order.refundedCents;
  if (amountCents > leftCents) {
    const message = `O reembolso não pode passar do saldo recebido, que é ${formatMoney(leftCents)}.`;
    throw new ShopError('REFUND_TOO_HIGH', { message });
  }

  const isFull = amountCents === leftCents;
  const changes = {
    refundedCents: order.refundedCents + amountCents,
    paymentStatus: isFull ? 'refunded' : order.paymentStatus,
  } as const;
  await tx.update(orders).set(changes).where(eq(orders.id, order.id));
  const refunded = { ...order, ...changes };
  await recordOrderEvent(tx, refunded, { kind: 'refund', amountCents, ...authorship });
  if (isFull && awaitingDispatch.includes(order.status)) {
    await changeStatus(tx, refunded, 'cancelled', { actor: authorship.actor });
  }
  return isFull;
}
