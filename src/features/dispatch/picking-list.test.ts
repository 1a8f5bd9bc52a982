import { expect, test } from 'vitest';
import { pickingListOf } from './picking-list.ts';

function line(productId: string | null, productName: string, quantity: number) {
  return {
    id: crypto.randomUUID(),
    productId,
    productName,
    productReference: '',
    unit: 'M',
    quantity,
  };
}

test('sums a product exactly over its stops, and keeps apart two that share a name', () => {
  const list = pickingListOf([
    { items: [line('a', 'CABO', 0.1), line(null, 'Corte de ferro', 1)] },
    { items: [line('b', 'CABO', 5), line('a', 'CABO', 0.2), line(null, 'corte de ferro', 2)] },
  ]);
  expect(
    list.map(({ productName, quantity, shares }) => [productName, quantity, shares.length]),
  ).toEqual([
    ['CABO', 0.3, 2],
    ['CABO', 5, 1],
    ['Corte de ferro', 3, 2],
  ]);
});
