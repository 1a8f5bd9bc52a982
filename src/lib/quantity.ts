import { formatDecimal } from './decimal.ts';

/** The most of one product that a shop can hold or sell: the database keeps nine whole digits. */
export const MAX_QUANTITY = 999_999_999;

/** Quantities are exact to three decimals, so all arithmetic on them is done on this integer. */
export function toThousandths(quantity: number): number {
  return Math.round(quantity * 1000);
}

export function hasThreeDecimalsAtMost(quantity: number): boolean {
  return toThousandths(quantity) / 1000 === quantity;
}

export function addQuantities(first: number, second: number): number {
  return (toThousandths(first) + toThousandths(second)) / 1000;
}

export function isOnStep(quantity: number, step: number): boolean {
  return toThousandths(quantity) % toThousandths(step) === 0;
}

/** The least that can be sold: the first step that reaches the minimum, if there is one. */
export function smallestQuantity(step: number, minimum: number | null = null): number {
  const steps = Math.ceil(toThousandths(minimum ?? step) / toThousandths(step));
  return (steps * toThousandths(step)) / 1000;
}

/** 2.5 is `2,5` and 1200 is `1.200`. */
export function formatQuantity(quantity: number): string {
  return formatDecimal(toThousandths(quantity), 3).replace(/,?0+$/, '');
}

const THOUSANDS = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/;
const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)$/;

/** Reads `2,5`, `2.5` and `1.200` as a Brazilian means them. Null when it is not a number. */
export function parseQuantity(text: string): number | null {
  const trimmed = text.trim();
  const plain = THOUSANDS.test(trimmed) ? trimmed.replaceAll('.', '') : trimmed;
  return DECIMAL.test(plain) ? Number(plain.replace(',', '.')) : null;
}
