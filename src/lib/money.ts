import { formatDecimal } from './decimal.ts';
import { toThousandths } from './quantity.ts';

/** R$ 99.999.999,99. The database refuses a dearer product. */
export const MAX_PRICE_CENTS = 9_999_999_999;

/** The least that an order on the site may cost: InfinitePay makes no link for less. */
export const MIN_TOTAL_CENTS = 100;

/** 123456 is `1.234,56`. */
export function formatAmount(cents: number): string {
  return formatDecimal(cents, 2);
}

/** 123456 is `R$ 1.234,56`. */
export function formatMoney(cents: number): string {
  return `R$ ${formatAmount(cents)}`;
}

/** What a person types: `1.234,56`, `R$ 12`, `1.234` or `12.5`. Null when it is no amount. */
export function parseAmount(typed: string): number | null {
  const text = typed.replace(/^\s*R\$/i, '').trim();
  const [, whole, decimals = ''] =
    /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d{1,2}))?$/.exec(text) ??
    /^(\d+)(?:[.,](\d{1,2}))?$/.exec(text) ??
    [];
  return whole ? Number(whole.replaceAll('.', '') + decimals.padEnd(2, '0')) : null;
}

/** For a field that may stay blank, which is null. What is no amount is NaN, which no schema takes. */
export function optionalCents(typed: string | undefined): number | null {
  return typed?.trim() ? (parseAmount(typed) ?? NaN) : null;
}

/** Rounds half up. BigInt, because price times thousandths can pass what a float holds exactly. */
export function lineTotalCents(unitPriceCents: number, quantity: number): number {
  const thousandthsOfCents = BigInt(unitPriceCents) * BigInt(toThousandths(quantity));
  return Number((thousandthsOfCents + 500n) / 1000n);
}

export function sumCents(amounts: readonly number[]): number {
  return amounts.reduce((sum, cents) => sum + cents, 0);
}

/** Each line is rounded first, so the total is always the sum of the lines a shopper sees. */
export function subtotalCents(
  lines: readonly { unitPriceCents: number; quantity: number }[],
): number {
  return sumCents(lines.map((line) => lineTotalCents(line.unitPriceCents, line.quantity)));
}
