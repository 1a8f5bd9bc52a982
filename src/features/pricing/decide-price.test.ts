import { expect, test } from 'vitest';
import { decidePrice, type Price } from './decide-price.ts';
import { salePriceFor } from './margin-tiers.ts';

const tiers = {
  capped: [
    { maxCostCents: 1000, marginBasisPoints: 8000 },
    { maxCostCents: 5000, marginBasisPoints: 6000 },
    { maxCostCents: 10_000, marginBasisPoints: 4500 },
  ],
  topMarginBasisPoints: 3500,
};
const byMargin: Price = { pricing: 'margin', costCents: 1000, priceCents: 1800 };
const fixed: Price = { pricing: 'fixed', costCents: 1000, priceCents: 1500 };

test.each([
  [1000, 1800],
  [1001, 1602],
  [5000, 8000],
  [5010, 7265],
  [10_000, 14_500],
  [10_001, 13_501],
])('a cost of %i sells at %i', (cost, price) => {
  expect(salePriceFor(cost, tiers)).toBe(price);
});

test('a cost alone prices a new product by margin, and a sale price fixes it', () => {
  expect(decidePrice(null, { costCents: 1000 }, tiers)).toEqual(byMargin);
  expect(decidePrice(null, { costCents: 1000, priceCents: 1500 }, tiers)).toEqual(fixed);
  expect(decidePrice(byMargin, { priceCents: 1500 }, tiers)).toEqual(fixed);
});

test('a new cost moves a margin price and leaves a fixed one', () => {
  expect(decidePrice(byMargin, { costCents: 500 }, tiers).priceCents).toBe(900);
  expect(decidePrice(fixed, { costCents: 500 }, tiers).priceCents).toBe(1500);
});

test('reading back its own price leaves a product on margin', () => {
  expect(decidePrice(byMargin, { costCents: 1000, priceCents: 1800 }, tiers)).toEqual(byMargin);
});

test('a product that loses its cost keeps its price, fixed', () => {
  expect(decidePrice(byMargin, { costCents: null }, tiers)).toEqual({
    pricing: 'fixed',
    costCents: null,
    priceCents: 1800,
  });
});

test('with neither amount a product exists but is not for sale', () => {
  expect(decidePrice(null, {}, tiers)).toEqual({
    pricing: 'fixed',
    costCents: null,
    priceCents: null,
  });
});
