import { expect, test } from 'vitest';
import { gtinIn } from './gtin.ts';

test.each(['7891000315507', '96385074', '036000291452', '17891000315504'])(
  '%s is a GTIN',
  (code) => {
    expect(gtinIn(code)).toBe(code);
  },
);

test.each([
  ['a wrong check digit', '7891000315508'],
  ["a shop's own label", '2000000000015'],
  ['zeros', '0000000000000'],
  ['the words of an invoice', 'SEM GTIN'],
  ['too short', '12345'],
])('%s is not', (_, code) => {
  expect(gtinIn(code)).toBeUndefined();
});
