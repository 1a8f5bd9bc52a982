import { expect, test } from 'vitest';
import { networkOf } from './network-of.ts';

test.each([
  ['192.0.2.7', '::ffff:192.0.2.7'],
  ['2001:db8:0:1::1', '2001:0DB8:0000:0001:aaaa:bbbb:cccc:dddd'],
  ['2001:db8::1', '2001:db8::5:6:7:8'],
])('%s and %s are one client', (first, second) => {
  expect(networkOf(first)).toBe(networkOf(second));
});

test.each([
  ['::ffff:192.0.2.7', '::ffff:192.0.2.8'],
  ['2001:db8::1', '2001:db8::1:0:0:0:1'],
])('%s and %s are two clients', (first, second) => {
  expect(networkOf(first)).not.toBe(networkOf(second));
});
