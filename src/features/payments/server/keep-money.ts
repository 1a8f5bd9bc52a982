import { changeOrder } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { eventsBy } from '#features/orders/server/order-events.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { Retention } from '../admin-contracts.ts';
import { lateClearedBy, refundableOf } from '../ledger.ts';

/** The shop keeps part of what was paid for a cancelled order: the freight of a trip it made, say. */
export async function keepMoney(
  tx: Transaction,
  order: LockedOrder,
  { amountCents, reason }: Retention,
  actor: Actor,
): Promise<void> {
  const authorship = { actor, note: reason };
  const [same] = await eventsBy(tx, order.id, authorship);
  const isRepeat =
    same?.isLatest &&
    same.kind === 'money_kept' &&
    order.ledger.at(-1)?.amountCents === amountCents;
  if (isRepeat) return;

  if (order.state !== 'cancelled') {
    const message = 'Só é possível reter dinheiro de um pedido cancelado.';
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }
  if (amountCents > refundableOf(order)) {
    const message = `A loja só pode reter o que falta devolver: ${formatMoney(refundableOf(order))}.`;
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }
  const decidesId = lateClearedBy(order, amountCents)?.id;
  const entries = [{ kind: 'kept', amountCents, decidesId } as const];
  await changeOrder(tx, order, { kind: 'money_kept', entries, ...authorship });
}
