import { and, eq } from 'drizzle-orm';
import { recordOrderEvent, type Authorship } from '#features/orders/server/order-events.ts';
import { refundOrder, settleOrder } from '#features/orders/server/order-money.ts';
import type { OrderRow } from '#features/orders/server/order-queries.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { payments } from '#server/schema/payments.ts';
import type { Resolution } from '../admin-contracts.ts';

type Payment = typeof payments.$inferSelect;

/** A late payment was counted on arrival; so was one that an admin confirmed ahead of the provider. */
function isAlreadyCounted(order: OrderRow, { flag, amountCents }: Payment): boolean {
  const wasConfirmedAhead = order.paymentStatus === 'paid' && order.paymentTransactionId === null;
  return flag === 'late' || (wasConfirmedAhead && amountCents === order.totalCents);
}

async function accept(
  tx: Transaction,
  order: OrderRow,
  payment: Payment,
  authorship: Authorship,
): Promise<void> {
  const { amountCents } = payment;
  const state = await settleOrder(tx, order, {
    addedCents: isAlreadyCounted(order, payment) ? 0 : amountCents,
    paymentProvider: 'infinitepay',
    paymentMethod: payment.captureMethod,
    paymentTransactionId: payment.transactionNsu,
  });
  await recordOrderEvent(
    tx,
    { id: order.id, ...state },
    { kind: 'payment_accepted', amountCents, ...authorship },
  );
}

async function giveBack(
  tx: Transaction,
  order: OrderRow,
  { flag, amountCents }: Payment,
  authorship: Authorship,
): Promise<void> {
  if (flag === 'late') {
    const leftCents = order.receivedCents - order.refundedCents;
    await refundOrder(tx, order, Math.min(amountCents, leftCents), authorship);
  } else {
    // This money never counted towards the order, whose states stay as they are.
    await recordOrderEvent(tx, order, { kind: 'payment_returned', amountCents, ...authorship });
  }
}

/**
 * The owner's decision on money that did not simply settle its order. To accept it is to deliver.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function resolvePayment(
  tx: Transaction,
  order: OrderRow,
  { paymentId, resolution, note }: Resolution,
  actor: Actor,
): Promise<void> {
  const thisPayment = and(eq(payments.id, paymentId), eq(payments.orderId, order.id));
  const [payment] = await tx.select().from(payments).where(thisPayment);
  if (!payment?.flag) throw new ShopError('NOT_FOUND');
  if (payment.resolution === resolution) return;
  if (payment.resolution) throw new ShopError('PAYMENT_ALREADY_RESOLVED');

  await tx.update(payments).set({ resolution }).where(thisPayment);
  const carryOut = resolution === 'accepted' ? accept : giveBack;
  await carryOut(tx, order, payment, { actor, note });
}
