import { expect, test } from 'vitest';
import { subtotalCents } from '#lib/money.ts';
import { itemCount, nudged, tapQuantity, withProduct, withQuantity } from './cart-lines.ts';

const cement = { id: 'a', name: 'Cimento', unitPriceCents: 3690, image: '', unit: 'SC', step: 1 };
const cable = { id: 'b', name: 'Cabo', unitPriceCents: 247, image: '', unit: 'm', step: 0.1 };

test('adds to the line that is already there, and leaves a new price for the cart to announce', () => {
  const lines = withProduct(
    [
      { ...cement, quantity: 2 },
      { ...cable, quantity: 1 },
    ],
    { ...cement, unitPriceCents: 3990 },
    1,
  );
  expect(lines.map(({ id, quantity }) => [id, quantity])).toEqual([
    ['a', 3],
    ['b', 1],
  ]);
  expect(subtotalCents(lines)).toBe(3 * 3690 + 247);
});

test('adds fractions exactly', () => {
  expect(withProduct([{ ...cable, quantity: 0.1 }], cable, 0.2)[0].quantity).toBe(0.3);
});

test.each([0, -1])('removes a line whose quantity is set to %d', (quantity) => {
  expect(withQuantity([{ ...cement, quantity: 2 }], 'a', quantity)).toEqual([]);
});

test('counts a measured line as one item', () => {
  expect(
    itemCount([
      { ...cement, quantity: 3 },
      { ...cable, quantity: 12 },
    ]),
  ).toBe(4);
});

test.each([
  [1, 1],
  [0.1, 1],
  [0.3, 1.2],
  [2.5, 2.5],
  [12, 12],
])('with a step of %d, one tap adds %d', (step, added) => {
  expect(tapQuantity(step)).toBe(added);
  expect(nudged(added, step, -1)).toBe(0);
});
