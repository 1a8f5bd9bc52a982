import { hasPartsOut } from '#features/orders/goods.ts';
import { stagesAway } from '#features/orders/order-status.ts';
import { cancelOrder } from '#features/orders/server/cancel-order.ts';
import { changeOrder, type NewEntry } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { eventsBy, type Authorship } from '#features/orders/server/order-events.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { Refund } from '../admin-contracts.ts';
import { lateClearedBy, moneyOf, refundableOf } from '../ledger.ts';
import { paymentSourceOf } from '../payment-status.ts';
import { rebateOn } from '../rebate.ts';

interface MoneyBack extends Pick<
  NewEntry,
  'amountCents' | 'method' | 'decidesId' | 'idempotencyKey'
> {
  /** Its `rebateOn` comes off the price, instead of becoming a debt. */
  isRebate?: boolean;
}

function refuseTooMuch(order: LockedOrder, amountCents: number): void {
  const mostCents = refundableOf(order);
  if (amountCents <= mostCents) return;
  const isKept = mostCents < moneyOf(order).netCents;
  const message = isKept
    ? `Faltam devolver só ${formatMoney(mostCents)}. Para devolver mais, desfaça antes a retenção.`
    : `O reembolso não pode passar do saldo recebido, que é ${formatMoney(mostCents)}.`;
  throw new ShopError('REFUND_TOO_HIGH', { message });
}

/**
 * Records money that the shop gave back. With the last centavo, an order whose goods are all still
 * in the shop is cancelled, so that nobody hands them over for free, unless it will be paid later.
 */
export async function giveMoneyBack(
  tx: Transaction,
  order: LockedOrder,
  { isRebate, ...refund }: MoneyBack,
  authorship: Authorship,
): Promise<void> {
  const { amountCents } = refund;
  refuseTooMuch(order, amountCents);
  const money = moneyOf(order);
  const isLive = order.state === 'placed';
  const cancels =
    isLive &&
    (order.terms === 'prepaid' || (isRebate && money.balanceCents <= 0)) &&
    amountCents === money.netCents &&
    !stagesAway.includes(order.stage) &&
    !hasPartsOut(order.slips, order.lines);

  const id = crypto.randomUUID();
  const decidesId = refund.decidesId ?? lateClearedBy(order, amountCents)?.id;
  const entries: NewEntry[] = [{ ...refund, id, kind: 'refund', decidesId }];
  const rebateCents = rebateOn({ ...money, slips: order.slips, items: order.lines }, amountCents);
  if (isRebate && isLive && !cancels && rebateCents > 0) {
    entries.push({ kind: 'waived', amountCents: rebateCents, followsId: id });
  }

  const refunded = await changeOrder(tx, order, { kind: 'refund', entries, ...authorship });
  // The cancellation's own e-mail tells of the refund.
  if (cancels) await cancelOrder(tx, refunded, { cause: 'refunded', actor: authorship.actor });
  else await queueMail(tx, order.id, ['money_returned'], id);
}

/** The provider has no refund call: the owner returns the money in its app and records that here. */
export async function recordRefund(
  tx: Transaction,
  order: LockedOrder,
  { amountCents, refundedBeforeCents, method, note }: Refund,
  actor: Actor,
): Promise<void> {
  const { refundedCents } = moneyOf(order);
  if (refundedCents !== refundedBeforeCents) {
    const saidBefore = await eventsBy(tx, order.id, { actor, note });
    const isRepeat =
      refundedCents === refundedBeforeCents + amountCents &&
      saidBefore.some(({ kind }) => kind === 'refund');
    if (isRepeat) return;
    throw new ShopError('REFUNDS_CHANGED');
  }
  const refund = { amountCents, method: method ?? paymentSourceOf(order).paymentMethod };
  await giveMoneyBack(tx, order, { ...refund, isRebate: true }, { actor, note });
}
