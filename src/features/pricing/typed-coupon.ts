import { parseAmount } from '#lib/money.ts';
import { parseQuantity } from '#lib/quantity.ts';
import { parsePercent } from './basis-points.ts';
import type { CouponTerms } from './coupon-contracts.ts';
import type { OrderDiscount } from './order-discount.ts';

/** Below every limit, so that the field's own rule refuses it. NaN would travel as null: no limit. */
const UNREADABLE = 0;

function optional(text: string | undefined, parse: (text: string) => number | null): number | null {
  return text?.trim() ? (parse(text) ?? UNREADABLE) : null;
}

function discountOf(kind: string | undefined, size = ''): OrderDiscount {
  if (kind === 'percent') return { kind, basisPoints: parsePercent(size) ?? UNREADABLE };
  if (kind === 'amount') return { kind, cents: parseAmount(size) ?? UNREADABLE };
  return { kind: 'free_freight' };
}

/** Reads the coupon form. */
export function readTypedCoupon(
  typed: Record<string, string | undefined>,
): Omit<CouponTerms, 'isActive'> {
  return {
    discount: discountOf(typed.kind, typed.size),
    firstDay: typed.firstDay || null,
    lastDay: typed.lastDay || null,
    minimumCents: optional(typed.minimum, parseAmount),
    mostUses: optional(typed.mostUses, parseQuantity),
    mostUsesPerCustomer: optional(typed.mostUsesPerCustomer, parseQuantity),
  };
}
