import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paidFor, returnedCentsOf } from './returns.ts';

test('a unit comes back at its price less its share of the discount', () => {
  const sacks = { quantity: 10, subtotalCents: 36_900, discountCents: 1845 };
  expect(paidFor(sacks, 1)).toBe(3506);
  expect(paidFor(sacks, 2)).toBe(7011);
});

test('a whole line comes back for exactly what was paid, and a part never for more', async () => {
  const amounts = [fc.integer({ min: 1, max: 1e9 }), fc.nat(1e9), fc.nat(1e9)] as const;
  await fc.assert(
    fc.property(...amounts, (thousandths, paidCents, discountCents) => {
      const quantity = thousandths / 1000;
      const line = { quantity, subtotalCents: paidCents + discountCents, discountCents };
      expect(returnedCentsOf([{ ...line, returned: quantity }])).toBe(paidCents);
      expect(paidFor(line, (thousandths - 1) / 1000)).toBeLessThanOrEqual(paidCents);
    }),
  );
});
