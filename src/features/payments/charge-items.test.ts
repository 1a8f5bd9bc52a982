import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineTotalCents } from '#lib/money.ts';
import { chargeItemsFor } from './charge-items.ts';

const line = fc
  .record({
    productName: fc.string({ unit: 'grapheme', minLength: 1, maxLength: 200, size: 'max' }),
    unitPriceCents: fc.integer({ min: 1, max: 500_000 }),
    quantity: fc.oneof(
      fc.integer({ min: 1, max: 500 }),
      fc.integer({ min: 1, max: 50_000 }).map((n) => n / 1000),
    ),
  })
  .map((parts) => ({
    ...parts,
    productId: '',
    productReference: '',
    unit: 'm',
    subtotalCents: lineTotalCents(parts.unitPriceCents, parts.quantity),
  }));

test('the provider gets whole, positive items that add up to what is charged', async () => {
  const property = fc.property(
    fc.array(line, { minLength: 1 }),
    fc.nat(9000),
    fc.constantFrom(0, 0, 1),
    (items, shippingCents, centsOff) => {
      const subtotalCents = items.reduce((sum, item) => sum + item.subtotalCents, 0);
      const total = Math.max(1, subtotalCents + shippingCents - centsOff);
      const charged = chargeItemsFor(
        { id: 'b33bfae7', items, shippingCents, subtotalCents },
        total,
      );

      expect(charged.reduce((sum, item) => sum + item.quantity * item.unitPriceCents, 0)).toBe(
        total,
      );
      for (const { quantity, unitPriceCents, description } of charged) {
        expect(Number.isInteger(quantity) && quantity > 0 && unitPriceCents > 0).toBe(true);
        expect(description.length <= 100 && description.isWellFormed()).toBe(true);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
