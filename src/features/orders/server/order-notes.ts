import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { mergeEdit, type WholeEdit } from '#server/refuse-conflicts.ts';
import { statusOf } from '../order-status.ts';
import { changeOrder } from './change-order.ts';
import type { LockedOrder } from './lock-order.ts';
import { eventsBy } from './order-events.ts';

export async function correctTrackingNote(
  tx: Transaction,
  order: LockedOrder,
  edit: WholeEdit<{ note: string }>,
  actor: Actor,
): Promise<void> {
  const { note: trackingNote } = mergeEdit(
    { note: order.trackingNote },
    { ...edit, note: edit.note ?? null },
    ({ note }) => ({ Texto: note }),
  );
  if (trackingNote === order.trackingNote) return;
  if (!['shipped', 'delivered'].includes(statusOf(order))) {
    const message = 'Só um pedido enviado tem informações de rastreio.';
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }
  await changeOrder(tx, order, { kind: 'tracking', set: { trackingNote }, actor, note: edit.note });
}

/** The same words twice in a row are a double click, and are kept once. */
export async function addPrivateNote(
  tx: Transaction,
  order: LockedOrder,
  { note }: { note: string },
  actor: Actor,
): Promise<void> {
  const [same] = await eventsBy(tx, order.id, { actor, note });
  if (same?.isLatest && same.kind === 'note') return;
  await changeOrder(tx, order, { kind: 'note', actor, note });
}
