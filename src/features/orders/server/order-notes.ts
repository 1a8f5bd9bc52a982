import { desc, eq } from 'drizzle-orm';
import { storedActor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderEvents, orders } from '#server/schema/orders.ts';
import { recordOrderEvent, type Authorship } from './order-events.ts';
import type { OrderRow } from './order-queries.ts';

/** @param order From `lockOrder` in this transaction. */
export async function correctTrackingNote(
  tx: Transaction,
  order: OrderRow,
  authorship: Authorship,
): Promise<void> {
  const trackingNote = authorship.note ?? null;
  if (trackingNote === order.trackingNote) return;
  if (order.status !== 'shipped' && order.status !== 'delivered') {
    const message = 'Só um pedido enviado tem informações de rastreio.';
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }
  await tx.update(orders).set({ trackingNote }).where(eq(orders.id, order.id));
  await recordOrderEvent(tx, order, { kind: 'tracking', ...authorship });
}

/**
 * The same words twice in a row are a double click, and are kept once.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function addPrivateNote(
  tx: Transaction,
  order: OrderRow,
  authorship: Required<Authorship>,
): Promise<void> {
  const [last] = await tx
    .select()
    .from(orderEvents)
    .where(eq(orderEvents.orderId, order.id))
    .orderBy(desc(orderEvents.id))
    .limit(1);
  if (
    last?.kind === 'note' &&
    last.actorId === storedActor(authorship.actor).actorId &&
    last.note === authorship.note
  )
    return;
  await recordOrderEvent(tx, order, { kind: 'note', ...authorship });
}
