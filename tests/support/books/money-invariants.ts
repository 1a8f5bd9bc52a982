import { expect } from 'vitest';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { centsOf, sum, type Sale } from './tally.ts';

/** Where each payment that the provider took has to be, given what the owner decided. */
function chargesByFate({ charges, deeds }: Sale, { payments, ledger }: AdminOrder) {
  const cents = { received: 0, underReview: 0, refunded: 0 };
  expect(payments.map((each) => [each.transactionNsu, each.amountCents]).sort(byFirst)).toEqual(
    charges.map((each) => [each.notice.transactionNsu, each.cents]).sort(byFirst),
  );

  for (const { transactionNsu, amountCents, flag, resolution } of payments) {
    const isOdd = charges.some(
      (each) => each.notice.transactionNsu === transactionNsu && each.isOdd,
    );
    const isHeld = isOdd || (flag !== null && flag !== 'late');
    const decisions = [...deeds].filter(
      ([, deed]) => 'transactionNsu' in deed && deed.transactionNsu === transactionNsu,
    );
    expect(decisions.length, 'decisions on one payment').toBeLessThanOrEqual(1);
    const [note, decision] = decisions[0] ?? [];

    if (!isHeld || decision?.kind === 'accepted') cents.received += amountCents;
    // A late payment is also settled by refunding or keeping all that is left of it.
    if (isHeld ? !decision : flag && !resolution) cents.underReview += amountCents;
    if (isHeld || decision?.kind !== 'returned') continue;
    // Of a late payment, the owner sends back what the shop says is left.
    const refund = ledger.find((entry) => entry.kind === 'refund' && entry.note === note);
    expect(refund?.amountCents ?? 0).toBeLessThanOrEqual(amountCents);
    cents.refunded += refund?.amountCents ?? 0;
  }
  return cents;
}

function byFirst([one]: unknown[], [other]: unknown[]) {
  return String(one).localeCompare(String(other));
}

/** The shop works a waiver out, so the tally can only insist that each has a cause that covers it. */
function waivedCents(
  { deeds, totalCents, dearestCents = totalCents }: Sale,
  { ledger }: AdminOrder,
) {
  const waivers = ledger.filter(
    (entry) => entry.kind === 'waived' && entry.amountCents > 0 && !entry.isReversed,
  );
  for (const waiver of waivers) {
    const before = ledger[ledger.indexOf(waiver) - 1];
    if (before.kind === 'waived' && before.amountCents < 0) {
      expect(waiver.amountCents, 'what remains of a waiver').toBeLessThan(-before.amountCents);
      continue;
    }
    const cause = deeds.get(before.note ?? '');
    expect(['gaveRebate', 'accepted'], 'the cause of a waiver').toContain(cause?.kind);
    const mostCents =
      cause?.kind === 'gaveRebate' ? cause.cents : dearestCents - before.amountCents;
    expect(waiver.amountCents, 'a waiver').toBeLessThanOrEqual(mostCents);
  }
  return sum(waivers.map(({ amountCents }) => amountCents));
}

/** An order that reopens starts again, so only what was kept since it was last live counts. */
function keptCents({ deeds }: Sale, { history }: AdminOrder) {
  const since = history.slice(history.findLastIndex(({ status }) => status !== 'cancelled') + 1);
  return centsOf(
    since.flatMap(({ note }) => deeds.get(note ?? '') ?? []),
    'kept',
  );
}

function listFor(sale: Sale, { balanceCents, underReviewCents }: AdminOrder) {
  if (underReviewCents > 0) return ['review'];
  if (balanceCents === 0) return [];
  if (balanceCents < 0) return ['refund'];
  return [sale.leftInRound === undefined && !sale.paysLater ? 'pay' : 'collect'];
}

/** @param lists Those of the owner's four that show the order. */
export function expectMoneyToAddUp(
  sale: Sale,
  order: AdminOrder,
  lists: string[],
  returnedCents: number,
) {
  const charged = chargesByFate(sale, order);
  const receivedCents = charged.received + centsOf(sale.deeds.values(), 'took');
  const refundedCents = charged.refunded + centsOf(sale.deeds.values(), 'gaveBack', 'gaveRebate');
  const dueCents =
    order.status === 'cancelled'
      ? keptCents(sale, order)
      : Math.max(0, sale.totalCents - returnedCents - waivedCents(sale, order));

  expect(order).toMatchObject({
    totalCents: sale.totalCents,
    returnedCents,
    receivedCents,
    refundedCents,
    dueCents,
    balanceCents: dueCents - (receivedCents - refundedCents),
    underReviewCents: charged.underReview,
  });
  expect(lists, 'the lists that show it').toEqual(listFor(sale, order));
  expect(refundedCents, 'refunds').toBeLessThanOrEqual(receivedCents);
  expect(dueCents, 'what is due').toBeGreaterThanOrEqual(0);
  // Once an order is paid, only a plain refund, a reversal or an edit can make its customer owe again.
  // So can a refund of everything, when only part of the goods have left, and sending back the late
  // payment on which a cancelled order was reopened by hand.
  const mayOweAgain =
    charged.refunded > 0 ||
    (sale.parts.length > 0 && refundedCents > 0) ||
    centsOf(sale.deeds.values(), 'gaveBack') > 0 ||
    sale.hadReversal ||
    sale.dearestCents !== undefined ||
    sale.paysLater;
  if (order.status === 'cancelled' || order.status === 'pending' || !mayOweAgain) {
    expect(order.balanceCents > 0, 'whether the customer owes').toBe(order.status === 'pending');
  }
}
