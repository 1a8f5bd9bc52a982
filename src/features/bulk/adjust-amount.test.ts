import { expect, test } from 'vitest';
import { adjustAmount } from './adjust-amount.ts';

test.each([
  [3690, 1000, 'cent', 4059],
  [1005, 1000, 'cent', 1106],
  [3690, 1000, 'dime', 4060],
  [3690, 1000, 'half', 4050],
  [3690, 1000, 'real', 4100],
  [3690, 1000, 'ninety', 4090],
  [3690, -1000, 'ninetyNine', 3299],
] as const)('%i moved by %i basis points, to the %s, is %i', (cents, points, rounding, result) => {
  expect(adjustAmount(cents, points, rounding)).toBe(result);
});

test('rounding spares cheap goods, and never turns a rise into a cut', () => {
  expect(adjustAmount(40, 1000, 'ninety')).toBe(44);
  expect(adjustAmount(2000, 100, 'ninety')).toBe(2020);
  expect(adjustAmount(1, -9000, 'real')).toBe(1);
});
