import { DrizzleQueryError } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { describeFailure } from './describe-failure.ts';
import { rootCause } from './log.ts';

test.each([
  [
    'invalid input syntax for type uuid: "Ana "Nina" Prado"',
    'invalid input syntax for type uuid: …',
  ],
  [`Unexpected token 'A', "Ana\nPrado" is not valid JSON`, 'Unexpected token … is not valid JSON'],
  [`value "${'Ana Prado '.repeat(100)}" is out of range`, 'value …'],
  ['Invalid callback URL. Received: Ana Prado', 'Invalid callback URL. Received: …'],
  ['Cannot parse action at /api/auth/segredo', 'Cannot parse action at …'],
  ['No ana@cliente.example, 31988880000 or 529.982.247-25', 'No … … or …'],
  ['Refused 203.0.113.9 and fe80::1', 'Refused … and …'],
  ['Failed\n    at Rua Ipê', 'Failed…'],
  ['Resend answered 429.', 'Resend answered 429.'],
  ['Unexpected status code: 429', 'Unexpected status code: 429'],
])('%j is logged as %j', (message, logged) => {
  const described = describeFailure(new Error(message));
  expect(described.message).toBe(logged);
  expect(described.stack).toMatch(/^ {4}at .*describe-failure\.test/);
});

test('a query that a broken WebSocket failed is told by the socket, not by its parameters', () => {
  const broken = new Error('The socket closed.');
  const event = Object.assign(new Event('error'), { error: broken });
  expect(rootCause(new DrizzleQueryError('select $1', ['Ana'], event as never))).toBe(broken);
});
