import { expect, test } from 'vitest';
import { readNotices, stillTrue } from './notices.ts';

const dearer = { id: 'a', name: 'Cal', message: 'O preço mudou.', isRemoval: false, madeAt: 0 };
const soldOut = { ...dearer, message: 'Esgotou.', isRemoval: true };
const line = {
  id: 'a',
  name: 'Cal',
  unitPriceCents: 1,
  image: '',
  unit: 'SC',
  step: 1,
  quantity: 1,
};

test('keeps a notice for an hour, and reads damaged ones as none', () => {
  expect(readNotices([dearer], 59 * 60_000)).toEqual([dearer]);
  expect(readNotices([dearer], 60 * 60_000)).toEqual([]);
  expect(readNotices([{ id: 7 }], 0)).toEqual([]);
});

test('shows only what is still true of the cart', () => {
  expect(stillTrue([dearer, soldOut], [line])).toEqual([dearer]);
  expect(stillTrue([dearer, soldOut], [])).toEqual([soldOut]);
});
