import { sumCents } from '#lib/money.ts';
import type { OrderDiscount } from '#server/schema/coupons.ts';
import { shareOf } from './basis-points.ts';

export type { OrderDiscount };

/** Never more than the goods, which an edit can leave below an amount agreed before it. */
export function discountOn(subtotalCents: number, discount: OrderDiscount | null): number {
  if (!discount || discount.kind === 'free_freight') return 0;
  const cents =
    discount.kind === 'percent' ? shareOf(subtotalCents, discount.basisPoints) : discount.cents;
  return Math.min(cents, subtotalCents);
}

/**
 * Splits an amount in proportion, into whole centavos that add up to it. Those left over by rounding
 * down go to the largest remainders, and among equals to the first.
 */
export function spreadOver(subtotalsCents: readonly number[], cents: number): number[] {
  if (cents === 0) return subtotalsCents.map(() => 0);
  const whole = BigInt(sumCents(subtotalsCents));
  const shares = subtotalsCents.map((subtotal) => {
    const scaled = BigInt(cents) * BigInt(subtotal);
    return { cents: Number(scaled / whole), remainder: Number(scaled % whole) };
  });
  const leftOver = cents - sumCents(shares.map((share) => share.cents));
  const byRemainder = shares.toSorted((first, second) => second.remainder - first.remainder);
  const roundedUp = new Set(byRemainder.slice(0, leftOver));
  return shares.map((share) => share.cents + (roundedUp.has(share) ? 1 : 0));
}
