import { changeOrder, type NewEntry } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { refuseLostNote, type Authorship } from '#features/orders/server/order-events.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { Resolution } from '../admin-contracts.ts';
import { providerPaymentsIn } from '../ledger-views.ts';
import { refundableOf, shortfallOf, type LedgerEntry } from '../ledger.ts';
import { giveMoneyBack } from './record-refund.ts';
import { settleOrder } from './settle-order.ts';

/** To accept is to deliver: what a short payment leaves of an order that waits for it is waived. */
async function accept(
  tx: Transaction,
  order: LockedOrder,
  payment: LedgerEntry,
  authorship: Authorship,
): Promise<void> {
  const isCounted = payment.kind === 'payment';
  const amountCents = isCounted ? 0 : payment.amountCents;
  const waitsForIt = order.state === 'cancelled' || order.stage === 'unconfirmed';
  const shortCents = waitsForIt ? shortfallOf(order) - amountCents : 0;
  if (isCounted && shortCents > 0) {
    const message = `Parte deste pagamento já foi devolvida, e faltam ${formatMoney(shortCents)} para o total do pedido. Devolva o restante ao cliente.`;
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }

  const id = crypto.randomUUID();
  const entries: NewEntry[] = [
    { id, kind: 'accepted', amountCents, method: payment.method, decidesId: payment.id },
  ];
  if (shortCents > 0) entries.push({ kind: 'waived', amountCents: shortCents, followsId: id });
  await settleOrder(tx, order, entries, { kind: 'payment_accepted', ...authorship });
}

async function giveBack(
  tx: Transaction,
  order: LockedOrder,
  { id: decidesId, kind, method, amountCents }: LedgerEntry,
  authorship: Authorship,
): Promise<void> {
  const leftCents = kind === 'payment' ? Math.min(amountCents, refundableOf(order)) : 0;
  if (leftCents > 0) {
    return giveMoneyBack(tx, order, { amountCents: leftCents, method, decidesId }, authorship);
  }
  // This money does not count towards the order, whose balance stays as it is.
  const entry = {
    id: crypto.randomUUID(),
    kind: 'returned',
    amountCents,
    method,
    decidesId,
  } as const;
  await changeOrder(tx, order, { kind: 'payment_returned', entries: [entry], ...authorship });
  await queueMail(tx, order.id, ['money_returned'], entry.id);
}

/** The owner's decision on money that did not simply count towards its order. */
export async function resolvePayment(
  tx: Transaction,
  order: LockedOrder,
  { paymentId, resolution, note }: Resolution,
  actor: Actor,
): Promise<void> {
  const payment = order.ledger.find(({ id }) => id === paymentId);
  if (!payment?.flag) throw new ShopError('NOT_FOUND');
  const decided = providerPaymentsIn(order.ledger).find(({ id }) => id === paymentId)?.resolution;
  if (decided === resolution) return refuseLostNote(tx, order, { actor, note });
  if (decided) throw new ShopError('PAYMENT_ALREADY_RESOLVED');

  const carryOut = resolution === 'accepted' ? accept : giveBack;
  await carryOut(tx, order, payment, { actor, note });
}
