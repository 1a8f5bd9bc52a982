import { expect, test } from 'vitest';
import { returnPath } from './return-path.ts';

test.each(['/checkout', '/admin/orders?status=pending', '/perfil#pedidos'])(
  'returns to %s',
  (from) => {
    expect(returnPath(from)).toBe(from);
  },
);

test.each([
  null,
  '',
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  '//',
  'javascript:alert(1)',
  '/auth/login',
])('goes home instead of to %j', (from) => {
  expect(returnPath(from)).toBe('/');
});
