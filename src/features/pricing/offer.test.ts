import { expect, test } from 'vitest';
import { firstEndAmong, formatLastDay, lastDayOf, offerEndFor, savingOf } from './offer.ts';

test('an offer ending 25/12 holds at 22:00 in São Paulo and is gone at 00:01', () => {
  const end = Date.parse(offerEndFor('2026-12-25'));
  expect(Date.parse('2026-12-25T22:00-03:00')).toBeLessThan(end);
  expect(Date.parse('2026-12-25T23:59:59-03:00')).toBeLessThan(end);
  expect(Date.parse('2026-12-26T00:01-03:00')).toBeGreaterThan(end);
});

test('follows the shop’s clock through summer time', () => {
  expect(offerEndFor('2018-12-25')).toBe('2018-12-26T02:00:00.000Z');
});

test.each(['2026-12-25', '2026-12-31', '2028-02-29'])('%s is read back as the last day', (day) => {
  expect(lastDayOf(offerEndFor(day))).toBe(day);
});

test('shows the last day, not the day on which the offer is gone', () => {
  expect(formatLastDay('2026-12-26T03:00:00.000Z')).toBe('25/12/2026');
});

test('never overstates a saving', () => {
  expect(savingOf(3990, 3600)).toEqual({ cents: 390, percent: 9 });
});

test('finds the offer that ends first', () => {
  const [late, early] = ['2027-01-02', '2026-12-25'].map(offerEndFor);
  const products = [{ offer: { endsAt: late } }, { offer: null }, { offer: { endsAt: early } }];
  expect(firstEndAmong(products)).toBe(early);
  expect(firstEndAmong([{ offer: null }])).toBeNull();
});
