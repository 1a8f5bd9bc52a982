import { expect, test } from 'vitest';
import { payableLinkOf } from './payable-link.ts';

const checkoutUrl = 'https://pagar.example/1';

test.each([
  ['pending', 1000, checkoutUrl],
  ['confirmed', 0, null],
  ['confirmed', -500, null],
  ['cancelled', 1000, null],
] as const)('an order that is %s with a balance of %d offers %s', (status, balanceCents, link) => {
  expect(payableLinkOf({ status, balanceCents, checkoutUrl })).toBe(link);
});
