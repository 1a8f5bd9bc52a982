import { eq } from 'drizzle-orm';
import { endReservation } from '#features/inventory/server/reservations.ts';
import type { OrderStatus } from '#lib/order-states.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orders } from '#server/schema/orders.ts';
import { orderStatusLabels } from '../order-labels.ts';
import { nextStatuses, stateAfter, stockEffects } from '../order-status.ts';
import { recordOrderEvent, type Authorship } from './order-events.ts';
import type { OrderRow } from './order-queries.ts';

/** Every change to an order starts here, so each one decides on what the last one left. */
export async function lockOrder(tx: Transaction, id: string): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for('no key update');
  if (!order) throw new ShopError('ORDER_NOT_FOUND');
  return order;
}

/**
 * Asking for the status the order already has does nothing, so a double click has one effect.
 * The note given on shipping becomes the tracking note.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function changeStatus(
  tx: Transaction,
  order: OrderRow,
  status: OrderStatus,
  authorship: Authorship,
): Promise<void> {
  if (order.status === status) return;
  if (!nextStatuses(order.status).includes(status)) {
    const [from, to] = [orderStatusLabels[order.status], orderStatusLabels[status]];
    const message = `O pedido está como ${from} e não pode passar para ${to}.`;
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }

  const state = stateAfter(order, status);
  const trackingNote = status === 'shipped' ? authorship.note : undefined;
  const deliveredAt = status === 'delivered' ? new Date() : undefined;
  await tx
    .update(orders)
    .set({ ...state, trackingNote, deliveredAt })
    .where(eq(orders.id, order.id));
  const kind = stockEffects[status];
  if (kind) await endReservation(tx, { kind, orderId: order.id, actor: authorship.actor });
  await recordOrderEvent(tx, { id: order.id, ...state }, authorship);
}
