import { expect, test } from 'vitest';
import { formatMoney, lineTotalCents, MAX_PRICE_CENTS, subtotalCents } from './money.ts';

test.each([
  [0, 'R$ 0,00'],
  [69, 'R$ 0,69'],
  [123_456, 'R$ 1.234,56'],
  [19_499_326_890, 'R$ 194.993.268,90'],
])('%i centavos are %s', (cents, text) => {
  expect(formatMoney(cents)).toBe(text);
});

test('a line is rounded half up, whatever floats make of it', () => {
  expect(lineTotalCents(247, 12.5)).toBe(3088);
  expect(lineTotalCents(100, 1.005)).toBe(101);
  expect(lineTotalCents(MAX_PRICE_CENTS, 1234.567)).toBe(12_345_669_998_765);
});

test('a total is the sum of the rounded lines, not the rounded sum', () => {
  expect(
    subtotalCents([
      { unitPriceCents: 247, quantity: 12.5 },
      { unitPriceCents: 2069, quantity: 0.5 },
    ]),
  ).toBe(4123);
});
