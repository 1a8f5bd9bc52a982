import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PRICE_CENTS } from '#lib/money.ts';
import { fromStoredCart, toStoredCart } from './stored-cart.ts';

const stored = { id: 'a', name: 'Cimento', price: 19.9, quantity: 2, image: '/a.svg', unit: 'SC' };

test('no price loses a centavo on its way through storage', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: MAX_PRICE_CENTS }), (unitPriceCents) => {
      const lines = [{ ...fromStoredCart([stored])[0], unitPriceCents }];
      expect(fromStoredCart(JSON.parse(JSON.stringify(toStoredCart(lines))))).toEqual(lines);
    }),
  );
});

test('keeps the whole lines of a damaged cart', () => {
  const damaged = [
    null,
    7,
    { id: 'b' },
    { ...stored, id: 'c', quantity: -1 },
    { ...stored, id: 'd', price: '1' },
  ];
  expect(fromStoredCart([...damaged, stored])).toMatchObject([{ id: 'a', unitPriceCents: 1990 }]);
});

test('adds up two lines of one product', () => {
  expect(fromStoredCart([stored, stored])).toMatchObject([{ quantity: 4 }]);
});

test('reads any JSON as some cart', async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(fromStoredCart(value)).toBeInstanceOf(Array);
    }),
  );
});

test('remembers a minimum, and reads a line stored without one', () => {
  const lines = fromStoredCart([stored, { ...stored, id: 'b', minimum: 2 }]);
  expect(fromStoredCart(toStoredCart(lines)).map(({ minimum }) => minimum)).toEqual([undefined, 2]);
});
