import { sumCents } from '#lib/money.ts';
import { toThousandths } from '#lib/quantity.ts';
import type { Line } from './order.ts';

export type PaidLine = Pick<Line, 'quantity' | 'returned' | 'subtotalCents' | 'discountCents'>;

/** What so much of a line cost after its share of the discount, rounded half up. */
export function paidFor(line: Omit<PaidLine, 'returned'>, quantity: number): number {
  const scaled = BigInt(line.subtotalCents - line.discountCents) * BigInt(toThousandths(quantity));
  const whole = BigInt(toThousandths(line.quantity));
  return Number((2n * scaled + whole) / (2n * whole));
}

/** Each line is rounded once, on all that came back of it, so returns in parts add up exactly. */
export function returnedCentsOf(lines: readonly PaidLine[]): number {
  return sumCents(lines.map((line) => paidFor(line, line.returned)));
}
