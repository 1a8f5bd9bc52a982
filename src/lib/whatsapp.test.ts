import { expect, test } from 'vitest';
import { whatsAppUrl } from './whatsapp.ts';

test.each([
  ['(11) 90000-0000', '5511900000000'],
  ['+55 11 90000-0000', '5511900000000'],
  ['011 3000-0000', '551130000000'],
  ['(55) 90000-0000', '5555900000000'],
])('opens a chat with %s', (typed, number) => {
  expect(whatsAppUrl(typed)).toBe(`https://wa.me/${number}`);
});

test.each(['', 'em breve', '90000-0000'])('links no chat for %j', (typed) => {
  expect(whatsAppUrl(typed)).toBeNull();
});

test('carries the message whole', () => {
  const message = 'Luva 3/4" & cola\n2P+T #1';
  expect(new URL(whatsAppUrl('11900000000', message) ?? '').searchParams.get('text')).toBe(message);
});
