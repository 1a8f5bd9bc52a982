import { changeOrder, type NewEntry } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import type { Authorship } from '#features/orders/server/order-events.ts';
import type { Transaction } from '#server/database/database.ts';
import { moneyOf } from '../ledger.ts';
import { settleOrder } from './settle-order.ts';

/** Money that counts towards a placed order, from anywhere. The last centavo confirms the order. */
export async function recordPayment(
  tx: Transaction,
  order: LockedOrder,
  payment: Omit<NewEntry, 'kind'>,
  authorship: Authorship,
): Promise<LockedOrder> {
  const entries = [{ ...payment, kind: 'payment' } as const];
  const confirms =
    order.stage === 'unconfirmed' && payment.amountCents >= moneyOf(order).balanceCents;
  return confirms
    ? settleOrder(tx, order, entries, authorship)
    : changeOrder(tx, order, { kind: 'payment', entries, ...authorship });
}
