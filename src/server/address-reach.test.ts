import { expect, test } from 'vitest';
import { isWithinReach } from './address-reach.ts';

test.each([
  ['200.0.0.1', true, false],
  ['2804::1', true, false],
  ['127.0.0.1', false, true],
  ['::1', false, true],
  ['10.0.0.1', false, false],
  ['172.31.0.1', false, false],
  ['192.168.0.1', false, false],
  ['fd00::1', false, false],
  ['::ffff:10.0.0.1', false, false],
])('%s is public: %s, loopback: %s', (address, isPublic, isLoopback) => {
  expect(isWithinReach(address, 'public')).toBe(isPublic);
  expect(isWithinReach(address, 'loopback')).toBe(isLoopback);
});
