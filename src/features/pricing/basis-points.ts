import { parseAmount } from '#lib/money.ts';
import { formatQuantity } from '#lib/quantity.ts';

/** 100%. */
export const WHOLE_BASIS_POINTS = 10_000;

/** Rounds half up. BigInt, because the product can pass what a float holds exactly. */
export function shareOf(cents: number, basisPoints: number): number {
  const whole = BigInt(WHOLE_BASIS_POINTS);
  return Number((BigInt(cents) * BigInt(basisPoints) + whole / 2n) / whole);
}

/** 750 is `7,5%`. */
export function formatPercent(basisPoints: number): string {
  return `${formatQuantity(basisPoints / 100)}%`;
}

/** What a person types: `7,5` or `7,5%` is 750. Null when it is no percentage. */
export function parsePercent(typed: string): number | null {
  return parseAmount(typed.replace(/%\s*$/, ''));
}
