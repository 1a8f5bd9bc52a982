import { expect, test } from 'vitest';
import { parseQuantity } from '#lib/quantity.ts';
import { checkQuantity } from './typed-quantity.ts';

test.each([
  ['2,5', 2.5],
  ['2.5', 2.5],
  [' 12 ', 12],
  [',5', 0.5],
  ['1.200', 1200],
  ['1.200,5', 1200.5],
  ['0.125', 0.125],
  ['1,200', 1.2],
])('reads %j as %d', (text, quantity) => {
  expect(parseQuantity(text)).toBe(quantity);
});

test.each(['', 'dez', '-1', '1e3', '2,5,5', '0x10'])('does not read %j as a quantity', (text) => {
  expect(parseQuantity(text)).toBeNull();
});

const sand = { unit: 'm³', step: 0.5, stock: 10 };

test('accepts a quantity on the step', () => {
  expect(checkQuantity('2,5', sand)).toEqual({ quantity: 2.5 });
});

test.each([
  ['2,3', sand, 'múltiplos de 0,5 m³'],
  ['2,5001', sand, 'múltiplos de 0,5 m³'],
  ['10,5', sand, 'Temos apenas 10 m³'],
  ['1,5', { ...sand, minimum: 2 }, 'mínima deste produto é 2 m³'],
  ['0', sand, 'maior que zero'],
  ['99999999999', { ...sand, stock: null }, 'grande demais'],
  ['2,5', { unit: 'UN', step: 1, stock: null }, 'quantidades inteiras'],
])('refuses %s with a reason instead of rounding it', (text, limits, reason) => {
  expect(checkQuantity(text, limits)).toEqual({ problem: expect.stringContaining(reason) });
});
