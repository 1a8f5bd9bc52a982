import type { OrderDetail } from '#features/orders/contracts.ts';
import { hasPartsOut, leftToHandOver } from '#features/orders/goods.ts';
import { paidFor } from '#features/orders/returns.ts';
import { sumCents } from '#lib/money.ts';
import type { Money } from './ledger.ts';

interface Refunded extends Pick<Money, 'dueCents' | 'balanceCents'> {
  items: Readonly<OrderDetail['items']>;
  slips: readonly Pick<OrderDetail['slips'][number], 'kind'>[];
}

/** The part of a refund on a paid order that the shop did not owe. An unpaid order gets no rebate. */
export function rebateOn(
  { dueCents, balanceCents, items, slips }: Refunded,
  refundCents: number,
): number {
  const rebateCents = balanceCents > 0 ? 0 : Math.max(0, refundCents + balanceCents);
  if (rebateCents < dueCents || !hasPartsOut(slips, items)) return rebateCents;
  // Everything goes back on an order that cannot be cancelled: its rest must not leave for free.
  const restCents = sumCents(items.map((item) => paidFor(item, leftToHandOver(item))));
  return Math.max(0, dueCents - restCents);
}
