import { expect, test } from 'vitest';
import { demoProducts } from './catalogue.ts';
import { withSellingTerms } from './selling-terms.ts';

const now = new Date('2026-12-01T12:00-03:00');
const products = demoProducts().map((product) => withSellingTerms(product, now));
const named = (pattern: RegExp) => products.find(({ name = '' }) => pattern.test(name));

test('tiles and paints have a coverage, and sand and bricks go by the half unit', () => {
  const goods = [/^Piso Cerâmico/, /^Tinta Acrílica.*3,6L/, /^Esmalte.*900ml/, /^Tinta Spray/];
  expect(goods.map((pattern) => named(pattern)?.coverageSqm)).toEqual([2.03, 18, 4.5, null]);
  expect(named(/^Areia Média Lavada/)?.quantityStep).toBe(0.5);
  expect(named(/^Tijolo Cerâmico 8 Furos/)?.quantityStep).toBe(0.5);
});

test('six products are on offer for thirty days', () => {
  const ends = products.flatMap(({ offerEndsAt }) => offerEndsAt ?? []);
  expect(ends).toEqual(Array(6).fill('2027-01-01T03:00:00.000Z'));
});
