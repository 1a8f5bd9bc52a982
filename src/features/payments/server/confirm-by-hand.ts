import { isPaid } from '#features/orders/order-status.ts';
import { recordOrderEvent } from '#features/orders/server/order-events.ts';
import { settleOrder } from '#features/orders/server/order-money.ts';
import type { OrderRow } from '#features/orders/server/order-queries.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { ManualPayment } from '../admin-contracts.ts';

/**
 * For money that reached the shop some other way. An order that is already paid is left alone.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function confirmByHand(
  tx: Transaction,
  order: OrderRow,
  { method, reopen, note }: ManualPayment,
  actor: Actor,
): Promise<void> {
  if (isPaid(order.paymentStatus)) return;
  if (order.paymentStatus === 'refunded') {
    throw new ShopError('STATUS_NOT_ALLOWED', { message: 'Este pedido já foi reembolsado.' });
  }
  if (order.status === 'cancelled' && !reopen) {
    throw new ShopError('ORDER_CLOSED', {
      message: 'Este pedido acaba de ser cancelado. Confira antes de reabri-lo.',
    });
  }

  const state = await settleOrder(tx, order, {
    addedCents: order.totalCents,
    paymentProvider: 'manual',
    paymentMethod: method,
    paymentTransactionId: null,
  });
  await recordOrderEvent(tx, { id: order.id, ...state }, { actor, note });
}
