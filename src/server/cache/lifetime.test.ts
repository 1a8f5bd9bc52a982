import { expect, test } from 'vitest';
import { lifetimeOf } from './lifetime.ts';

const now = new Date('2026-12-25T22:00-03:00');

test.each([
  [null, { maxAge: 86_400, swr: 604_800 }],
  ['2027-03-01T00:00-03:00', { maxAge: 86_400, swr: 604_800 }],
  ['2026-12-27T00:00-03:00', { maxAge: 86_400, swr: 7195 }],
  ['2026-12-26T00:00-03:00', { maxAge: 7195, swr: 0 }],
  ['2026-12-25T22:00:05-03:00', null],
  ['2026-12-25T21:00-03:00', null],
])('a page that is true until %s is kept for %j', (until, lifetime) => {
  expect(lifetimeOf(until, now)).toEqual(lifetime);
});
