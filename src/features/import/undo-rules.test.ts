import { expect, test } from 'vitest';
import type { Values } from './product-values.ts';
import { reversalOf } from './undo-rules.ts';

function reversal(before: Values | null, after: Values, values: Values, canBeFiled = true) {
  const held = { unit: 'UN', stockOnHand: null, reserved: 0 };
  const present = { values, held, isOrdered: false, isSoldSince: false };
  return reversalOf({ productId: 'id', before, after }, present, () => canBeFiled);
}

test('a price that only followed new margins was not edited', () => {
  const written = { pricing: 'margin', costCents: 1000, priceCents: 1800 } as const;
  expect(reversal(null, written, { ...written, priceCents: 2000 }).remove).toBe(true);
  expect(reversal(null, written, { ...written, pricing: 'fixed' }).remove).toBe(false);
});

test('what the owner already put back is neither restored nor reported', () => {
  expect(reversal({ name: 'Cal' }, { name: 'Cap' }, { name: 'Cal' })).toEqual({
    remove: false,
    restore: {},
  });
});

test('a product does not return to a category that is gone', () => {
  const [was, is] = [
    { categoryId: 'a', subcategoryId: null },
    { categoryId: 'b', subcategoryId: null },
  ];
  expect(reversal(was, is, is, false)).toEqual({
    remove: false,
    restore: {},
    reason: 'A categoria anterior não existe mais.',
  });
});
