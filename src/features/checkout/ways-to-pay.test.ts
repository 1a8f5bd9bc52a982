import { expect, test } from 'vitest';
import { termsAmong, waysToPay } from './ways-to-pay.ts';

const pickup = { address: '', instructions: '', days: ['2026-12-28'], payLaterUpToCents: 5000 };
const purchase = {
  isOnline: true,
  options: { delivery: { kind: 'unpriced' }, pickup },
  method: 'pickup',
  credit: { availableCents: 8000, nextDueOn: '2027-01-10' },
  totalCents: 5000,
} as const;

function allowed(changes: Partial<Parameters<typeof waysToPay>[0]>) {
  const ways = waysToPay({ ...purchase, ...changes });
  return ways.filter(({ isAllowed }) => isAllowed).map(({ terms }) => terms);
}

test('each way to pay later is allowed up to its own amount, included', () => {
  expect(allowed({})).toEqual(['prepaid', 'on_delivery', 'on_account']);
  expect(allowed({ totalCents: 8000 })).toEqual(['prepaid', 'on_account']);
  expect(allowed({ totalCents: 8001 })).toEqual(['prepaid']);
  expect(allowed({ method: 'delivery', credit: undefined })).toEqual(['prepaid']);
});

test('a shop with no online payment starts on the first way that works', () => {
  expect(termsAmong(waysToPay({ ...purchase, isOnline: false }), undefined)).toBe('on_delivery');
});

test('a choice that the order has outgrown is not sent', () => {
  expect(termsAmong(waysToPay({ ...purchase, totalCents: 5001 }), 'on_delivery')).toBe('prepaid');
});
