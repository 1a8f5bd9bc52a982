import { expect, test } from 'vitest';
import { termFaults } from './selling-terms.ts';

const TODAY = '2026-12-25';
const sand = { unit: 'm³', priceCents: 15000 };
const faultsOf = (changes: object) => termFaults({ ...sand, ...changes }, changes, TODAY);

test.each([
  { quantityStep: 0.5, minimumQuantity: 1.5 },
  { offerPriceCents: 14999, offerLastDay: TODAY },
  { offerPriceCents: null, offerLastDay: null },
])('accepts %j', (changes) => {
  expect(faultsOf(changes)).toEqual([]);
});

test.each([
  [{ quantityStep: 0.5, minimumQuantity: 1.2 }, 'minimumQuantity', 'múltiplo de 0,5 m³'],
  [{ offerPriceCents: 15000, offerLastDay: TODAY }, 'offerPriceCents', 'menor que o preço'],
  [{ offerPriceCents: 100, offerLastDay: TODAY, priceCents: null }, 'offerPriceCents', 'antes'],
  [{ offerLastDay: TODAY }, 'offerPriceCents', 'Informe o preço'],
  [{ offerPriceCents: 100 }, 'offerLastDay', 'até que dia'],
  [{ offerPriceCents: 100, offerLastDay: '2026-12-24' }, 'offerLastDay', 'já passou'],
])('refuses %j', (changes, field, message) => {
  expect(faultsOf(changes)).toEqual([{ field, message: expect.stringContaining(message) }]);
});

test('a lapsed offer does not block a new price', () => {
  const lapsed = { ...sand, offerPriceCents: 20000, offerLastDay: '2026-01-01' };
  expect(termFaults(lapsed, { priceCents: 15000 }, TODAY)).toEqual([]);
});
