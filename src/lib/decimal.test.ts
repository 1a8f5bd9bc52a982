import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, MAX_PRICE_CENTS } from './money.ts';
import { formatQuantity, MAX_QUANTITY } from './quantity.ts';

const within = (most: number) =>
  fc.oneof(fc.integer({ min: -2000, max: 200_000 }), fc.integer({ min: -most, max: most }));

test('amounts are written as Intl writes them', async () => {
  const reais = new Intl.NumberFormat('pt-BR', { minimumFractionDigits: 2 });
  await fc.assert(
    fc.property(within(MAX_PRICE_CENTS * 10_000), (cents) => {
      expect(formatAmount(cents)).toBe(reais.format(cents / 100));
    }),
    { numRuns: 2000 },
  );
});

test('quantities are written as Intl writes them', async () => {
  const decimal = new Intl.NumberFormat('pt-BR', { maximumFractionDigits: 3 });
  await fc.assert(
    fc.property(within(MAX_QUANTITY), fc.constantFrom(1, 10, 100, 1000), (count, parts) => {
      expect(formatQuantity(count / parts)).toBe(decimal.format(count / parts));
    }),
    { numRuns: 2000 },
  );
});
