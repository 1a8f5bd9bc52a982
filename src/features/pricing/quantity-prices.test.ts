import { expect, test } from 'vitest';
import { quantityPricesFault, worthShowing } from './quantity-prices.ts';

const from = (fromQuantity: number, unitPriceCents: number) => ({ fromQuantity, unitPriceCents });

test('shows only the prices that beat both today’s and those for less', () => {
  const prices = [from(10, 3600), from(50, 3400), from(100, 3450), from(200, 3300)];
  expect(worthShowing(prices, 3600)).toEqual([from(50, 3400), from(200, 3300)]);
});

test.each([
  [[from(10, 3600), from(50, 3400)], null],
  [[from(10, 3690)], 'A partir de 10 sacos, o preço deve ser menor que R$ 36,90'],
  [[from(10, 3400), from(50, 3500)], 'A partir de 50 sacos, o preço deve ser menor que R$ 34,00'],
  [[from(10, 3600), from(10, 3400)], 'Há dois preços a partir de 10 sacos'],
])('judges %j', (prices, fault) => {
  expect(quantityPricesFault(prices, { priceCents: 3690, unit: 'SC' })).toBe(fault);
});
