import { and, eq } from 'drizzle-orm';
import { refundOrder } from '#features/orders/server/order-money.ts';
import type { OrderRow } from '#features/orders/server/order-queries.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { awaitsOwner, payments } from '#server/schema/payments.ts';
import type { Refund } from '../admin-contracts.ts';

/**
 * The provider has no refund call: the owner returns the money in its app and records that here.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function recordRefund(
  tx: Transaction,
  order: OrderRow,
  { amountCents, refundedBeforeCents, note }: Refund,
  actor: Actor,
): Promise<void> {
  const isRepeat = order.refundedCents === refundedBeforeCents + amountCents;
  if (isRepeat) return;
  if (order.refundedCents !== refundedBeforeCents) throw new ShopError('REFUNDS_CHANGED');

  const isFull = await refundOrder(tx, order, amountCents, { actor, note });
  if (!isFull) return;
  // A late payment counts as the order's own money, so it has just been returned too.
  await tx
    .update(payments)
    .set({ resolution: 'refunded' })
    .where(and(eq(payments.orderId, order.id), eq(payments.flag, 'late'), awaitsOwner));
}
