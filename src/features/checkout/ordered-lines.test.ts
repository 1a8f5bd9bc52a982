import { expect, test } from 'vitest';
import { withProduct } from '#features/cart/cart-lines.ts';
import { fromStoredCart, toStoredCart } from '#features/cart/stored-cart.ts';
import { markedAsOrdered, withoutOrdered } from './ordered-lines.ts';

const cement = { id: 'c', name: 'Cimento', unitPriceCents: 3690, image: '', unit: 'sc', step: 1 };
const ordered = [{ productId: 'c', quantity: 8 }];
const sacks = (quantity: number) => [{ ...cement, quantity }];

test('what was added to an ordered line stays in the cart', () => {
  const stored = toStoredCart(markedAsOrdered(sacks(8), ordered));
  const lines = withProduct(fromStoredCart(stored), cement, 12);
  expect(withoutOrdered(lines, ordered)).toEqual(sacks(12));
});

test('a cart that was cleared and filled again owes the order nothing', () => {
  expect(withoutOrdered(sacks(20), ordered)).toEqual(sacks(20));
});

test('a cart that is the order is emptied, marked or not', () => {
  expect(withoutOrdered(sacks(8), ordered)).toEqual([]);
});
