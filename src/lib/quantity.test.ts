import { expect, test } from 'vitest';
import { addQuantities, hasThreeDecimalsAtMost, isOnStep } from './quantity.ts';

test('tenths add up exactly', () => {
  expect(addQuantities(0.1, 0.2)).toBe(0.3);
  expect(addQuantities(10, -9.9)).toBe(0.1);
});

test('a step is judged in thousandths', () => {
  expect([isOnStep(0.3, 0.1), isOnStep(2.5, 0.5), isOnStep(2.5, 1), isOnStep(0.25, 0.1)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a fourth decimal is not a quantity', () => {
  expect([1.005, 2.675, 0.0005].map(hasThreeDecimalsAtMost)).toEqual([true, true, false]);
});
