import type { Order } from '#features/orders/order.ts';
import { lineTotalCents, sumCents } from '#lib/money.ts';

interface Bargain {
  listCents: number;
  chargedCents: number;
}

/**
 * What staff gave away. Offers, quantity prices and coupons are the shop's own, and do not count,
 * unless an edit has taken the goods below the coupon's minimum.
 */
export function bargainOf(order: Order, couponMinimumCents: number): Bargain {
  const { lines, subtotalCents, discountCents, couponCode } = order;
  const earnsCoupon = couponCode !== null && subtotalCents >= couponMinimumCents;
  const untouched = lines.map((line) =>
    line.priceReason === 'staff'
      ? Math.max(line.subtotalCents, lineTotalCents(line.listPriceCents, line.quantity))
      : line.subtotalCents,
  );
  return {
    listCents: sumCents(untouched),
    chargedCents: subtotalCents - (earnsCoupon ? 0 : discountCents),
  };
}

/** In money or in proportion. What the owner granted can then stay through anyone's edit. */
export function givesMoreAway(before: Bargain, after: Bargain): boolean {
  const wasCents = before.listCents - before.chargedCents;
  const nowCents = after.listCents - after.chargedCents;
  if (nowCents > wasCents) return true;
  // A percentage is rounded anew on each sum, which can add a centavo.
  return (nowCents - 1) * before.listCents > wasCents * after.listCents;
}
