import { hasPartsOut } from '#features/orders/goods.ts';
import { stagesAway } from '#features/orders/order-status.ts';
import type { Order, OrderRow } from '#features/orders/order.ts';
import { changeOrder } from '#features/orders/server/change-order.ts';
import { paymentDeadline } from '#features/orders/server/expire-orders.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { refuseLostNote } from '#features/orders/server/order-events.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { Reversal } from '../admin-contracts.ts';
import { isReversible, moneyOf, standingEntries } from '../ledger.ts';
import { reversalOf } from '../reversal.ts';

/** A prepaid order stays confirmed only while it is paid, unless goods have left. */
async function stageAfter(tx: Transaction, corrected: Order): Promise<Partial<OrderRow>> {
  const { state, terms, stage, slips, lines } = corrected;
  if (state !== 'placed' || terms !== 'prepaid' || stagesAway.includes(stage)) return {};
  const { balanceCents } = moneyOf(corrected);
  if (stage === 'unconfirmed') return balanceCents > 0 ? {} : { stage: 'confirmed' };
  // Goods that are set aside, or being called off, stay so. No more leave until they are paid for.
  if (balanceCents <= 0 || stage === 'ready' || hasPartsOut(slips, lines)) return {};
  return { stage: 'unconfirmed', expiresAt: await paymentDeadline(tx) };
}

function refuseUnbacked(corrected: Order): void {
  const { netCents, dueCents } = moneyOf(corrected);
  if (netCents >= (corrected.state === 'cancelled' ? dueCents : 0)) return;
  const message = 'Este valor já foi devolvido ou retido. Desfaça antes esse outro lançamento.';
  throw new ShopError('ENTRY_NOT_REVERSIBLE', { message });
}

/** Undoes an entry made by mistake, and any that came with it. All of them stay on the ledger. */
export async function reverseEntry(
  tx: Transaction,
  order: LockedOrder,
  { entryId, reason }: Reversal,
  actor: Actor,
): Promise<void> {
  const authorship = { actor, note: reason };
  const entry = order.ledger.find(({ id }) => id === entryId);
  if (!entry) throw new ShopError('NOT_FOUND');
  if (order.ledger.some(({ reversesId }) => reversesId === entryId)) {
    return refuseLostNote(tx, order, authorship);
  }
  if (!isReversible(entry, order.ledger)) throw new ShopError('ENTRY_NOT_REVERSIBLE');

  const undone = standingEntries(order.ledger).filter(
    ({ id, followsId }) => id === entryId || followsId === entryId,
  );
  // A ledger that never had them sums the same as one that has their reversals.
  const corrected = { ...order, ledger: order.ledger.filter((each) => !undone.includes(each)) };
  refuseUnbacked(corrected);

  const id = crypto.randomUUID();
  const entries = undone.map((each) => ({
    ...reversalOf(each),
    ...(each === entry ? { id } : { followsId: id }),
  }));
  const set = await stageAfter(tx, corrected);
  await changeOrder(tx, order, { kind: 'reversal', entries, set, ...authorship });
  await queueMail(tx, order.id, ['entry_reversed'], id);
}
