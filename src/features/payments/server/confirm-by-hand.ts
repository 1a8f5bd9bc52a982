import type { Order } from '#features/orders/order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { eventsBy, type Authorship } from '#features/orders/server/order-events.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { ManualPayment } from '../admin-contracts.ts';
import { moneyOf, shortfallOf, standingEntries } from '../ledger.ts';
import { paymentStatusOf } from '../payment-status.ts';
import { recordPayment } from './record-payment.ts';
import { settleOrder } from './settle-order.ts';

/** Whether this person has already recorded this very payment, as a second click finds. */
async function isRepeat(
  tx: Transaction,
  order: Order,
  payment: { method: string; amountCents: number },
  authorship: Authorship,
): Promise<boolean> {
  const theirs = (await eventsBy(tx, order.id, authorship)).map(({ entryId }) => entryId);
  return standingEntries(order.ledger).some(
    ({ id, kind, method, amountCents }) =>
      theirs.includes(id) &&
      kind === 'payment' &&
      method === payment.method &&
      amountCents === payment.amountCents,
  );
}

function changedMeanwhile(order: Order): ShopError {
  const { netCents, balanceCents } = moneyOf(order);
  const button =
    order.terms !== 'prepaid' && balanceCents > 0 ? 'Receber' : 'Registrar outro valor';
  return new ShopError('ORDER_CHANGED', {
    message: `Nada foi registrado: o pedido mudou, e agora consta ${formatMoney(netCents)} recebido. Se você recebeu mais este valor, use "${button}".`,
  });
}

/** For all that is left to pay, when it reached the shop some other way. */
export async function confirmByHand(
  tx: Transaction,
  order: LockedOrder,
  { method, amountCents = order.totalCents, reopen, note }: ManualPayment,
  actor: Actor,
): Promise<unknown> {
  const [payment, authorship] = [
    { method, amountCents },
    { actor, note },
  ];
  if (paymentStatusOf(order) === 'refunded') {
    throw new ShopError('STATUS_NOT_ALLOWED', { message: 'Este pedido já foi reembolsado.' });
  }
  if (amountCents !== shortfallOf(order)) {
    if (await isRepeat(tx, order, payment, authorship)) return;
    throw changedMeanwhile(order);
  }
  if (order.state !== 'cancelled') {
    return amountCents > 0 && recordPayment(tx, order, payment, authorship);
  }

  if (!reopen) {
    const message = 'Este pedido acaba de ser cancelado. Confira antes de reabri-lo.';
    throw new ShopError('ORDER_CLOSED', { message });
  }
  const entries = amountCents > 0 ? [{ ...payment, kind: 'payment' } as const] : [];
  return settleOrder(tx, order, entries, authorship);
}
