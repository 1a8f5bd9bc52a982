import { expect, test } from 'vitest';
import { decideUnitTerms } from './unit-terms.ts';

const terms = {
  quantityStep: 0.5,
  minimumQuantity: 2,
  coverageSqm: 1.5,
  weightKg: 22,
  packSize: 100,
  offerPriceCents: 199,
  offerEndsAt: '2026-12-26T03:00:00.000Z',
  quantityPrices: [{ fromQuantity: 100, unitPriceCents: 180 }],
};
const cable = { ...terms, unit: 'm' };
const noOffer = { offerPriceCents: null, offerEndsAt: null };

test('keeps what a change does not mention', () => {
  expect(decideUnitTerms(cable, { minimumQuantity: 5 }, 'm')).toEqual({
    ...terms,
    minimumQuantity: 5,
  });
});

test('a cleared step is the unit’s default, and half an offer is none', () => {
  expect(decideUnitTerms(cable, { quantityStep: null, offerEndsAt: null }, 'm')).toEqual({
    ...terms,
    ...noOffer,
    quantityStep: 0.1,
  });
});

test('an offer on a metre does not become the price of a roll', () => {
  expect(decideUnitTerms(cable, { minimumQuantity: 3 }, 'RL')).toEqual({
    quantityStep: 1,
    minimumQuantity: 3,
    coverageSqm: null,
    weightKg: null,
    packSize: null,
    quantityPrices: [],
    ...noOffer,
  });
});
