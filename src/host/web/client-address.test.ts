import { expect, test } from 'vitest';
import { readEnvironment } from '#server/environment.ts';
import { clientAddressOf } from './client-address.ts';

const { TRUSTED_PROXY: proxies } = readEnvironment({ TRUSTED_PROXY: '127.0.0.1, 10.0.0.0/8' });

test.each([
  ['what a trusted proxy saw', '127.0.0.1', '192.0.2.7', '192.0.2.7'],
  ['the same on a dual-stack socket', '::ffff:127.0.0.1', '2001:db8::7', '2001:db8::7'],
  ['found behind a chain of proxies', '127.0.0.1', '192.0.2.7, 10.1.2.3', '192.0.2.7'],
  ['not what the client put first', '127.0.0.1', '198.51.100.1, 192.0.2.7', '192.0.2.7'],
  ['the peer, when that is no proxy', '192.0.2.7', '198.51.100.1', '192.0.2.7'],
  ['the proxy, when it names nobody', '127.0.0.1', 'unknown', '127.0.0.1'],
])('the client is %s', (_, peer, header, client) => {
  expect(clientAddressOf(peer, header, proxies)).toBe(client);
});

test('the header counts for nothing unless a proxy is trusted', () => {
  expect(clientAddressOf('127.0.0.1', '192.0.2.7', undefined)).toBe('127.0.0.1');
});

test.each(['nginx', '10.0.0.0/33', '10.0.0.1,'])('TRUSTED_PROXY=%s is refused', (value) => {
  expect(() => readEnvironment({ TRUSTED_PROXY: value })).toThrow('TRUSTED_PROXY must be');
});
