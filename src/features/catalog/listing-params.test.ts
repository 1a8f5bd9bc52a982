import { expect, test } from 'vitest';
import { listingHref, readListingParams } from './listing-params.ts';

const tidy = (query: string) =>
  listingHref('/produtos', readListingParams(new URLSearchParams(query)));

test.each([
  '',
  'page=1',
  'page=-3',
  'page=abc',
  'sort=custo',
  'search=+%00+',
  'categoria=all&marca=',
  'utm_source=zap',
])('reads %j as the plain list', (query) => {
  expect(tidy(query)).toBe('/produtos');
});

test('gives a list one address, whatever the order of its parameters', () => {
  expect(tidy('page=2&sort=preco-asc&search=+luva 3/4')).toBe(
    '/produtos?search=luva+3%2F4&sort=preco-asc&page=2',
  );
});
