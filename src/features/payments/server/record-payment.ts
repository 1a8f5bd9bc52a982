import { changeOrder, type NewEntry } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import type { Authorship } from '#features/orders/server/order-events.ts';
import type { Transaction } from '#server/database/database.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { moneyOf } from '../ledger.ts';
import { settleOrder } from './settle-order.ts';

/** Money that counts towards a placed order, from anywhere. The last centavo confirms the order. */
export async function recordPayment(
  tx: Transaction,
  order: LockedOrder,
  payment: Omit<NewEntry, 'kind'>,
  authorship: Authorship,
): Promise<LockedOrder> {
  const { id = crypto.randomUUID(), transactionNsu } = payment;
  const entries = [{ ...payment, id, kind: 'payment' } as const];
  // Its status does not move, so nothing else tells the buyer, or whoever was to collect.
  if (order.terms !== 'prepaid') {
    await queueMail(tx, order.id, ['payment_received'], id);
    if (transactionNsu) await queueMail(tx, order.id, ['shop_payment_received'], id);
  }
  const confirms =
    order.stage === 'unconfirmed' && payment.amountCents >= moneyOf(order).balanceCents;
  return confirms
    ? settleOrder(tx, order, entries, authorship)
    : changeOrder(tx, order, { kind: 'payment', entries, ...authorship });
}
