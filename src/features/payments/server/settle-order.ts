import { fitIn } from '#features/delivery/server/book-slot.ts';
import { changeOrder, type NewEntry } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { reserveAgain } from '#features/orders/server/move-goods.ts';
import type { Happening } from '#features/orders/server/order-events.ts';
import type { Transaction } from '#server/database/database.ts';
import { standingEntries } from '../ledger.ts';
import { reversalOf } from '../reversal.ts';

/**
 * Records the entries that pay an order in full, and lets it be delivered. A cancelled order
 * reopens, if its goods are still there, and starts again from its total.
 */
export async function settleOrder(
  tx: Transaction,
  order: LockedOrder,
  entries: readonly NewEntry[],
  happening: Omit<Happening, 'entryId'>,
): Promise<LockedOrder> {
  if (order.state !== 'cancelled') {
    const set = order.stage === 'unconfirmed' ? ({ stage: 'confirmed' } as const) : {};
    return changeOrder(tx, order, { ...happening, entries, set });
  }

  await reserveAgain(tx, order, happening.actor);
  const { delivery, summary } = await fitIn(tx, order.delivery, order.lines);
  const lapsed = standingEntries(order.ledger)
    .filter(({ kind }) => kind === 'kept' || kind === 'waived')
    .map(reversalOf);
  return changeOrder(tx, order, {
    summary,
    ...happening,
    entries: [...entries, ...lapsed],
    set: { state: 'placed', stage: 'confirmed', cancelCause: null, cancelMessage: null, delivery },
  });
}
