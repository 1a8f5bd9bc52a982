import { expect, test } from 'vitest';
import { parseAmount } from './money.ts';

test.each([
  ['1.234,56', 123_456],
  ['R$ 19,9', 1990],
  ['1.234', 123_400],
  ['4.35', 435],
  ['12', 1200],
  ['1,234', null],
  ['0.500', null],
  ['-5', null],
  ['', null],
])('reads %j as %j centavos', (typed, cents) => {
  expect(parseAmount(typed)).toBe(cents);
});
