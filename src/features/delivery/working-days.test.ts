import { expect, test } from 'vitest';
import { isWorkingDay, availableDays } from './working-days.ts';

test.each([
  ['Carnival Monday', '2027-02-08'],
  ['Carnival Tuesday', '2026-02-17'],
  ['Good Friday', '2027-03-26'],
  ['Good Friday before a late Easter', '2038-04-23'],
  ['Corpus Christi', '2026-06-04'],
  ['Consciência Negra', '2026-11-20'],
  ['a Sunday', '2026-12-27'],
])('does not work on %s', (_name, day) => {
  expect(isWorkingDay(day, { worksSaturdays: true, closedDates: [] })).toBe(false);
});

test.each([
  ['skips Christmas and the weekend', '2026-12-24T10:00-03:00', 1, false, '2026-12-28'],
  ['counts Saturday when the owner does', '2026-12-24T10:00-03:00', 1, true, '2026-12-26'],
  ['counts across the new year', '2026-12-29T10:00-03:00', 3, false, '2027-01-04'],
  ['goes by São Paulo when UTC is a day ahead', '2026-12-15T01:30Z', 1, false, '2026-12-15'],
  ['is today before noon', '2026-12-14T11:59-03:00', 0, false, '2026-12-14'],
  ['is tomorrow from noon', '2026-12-14T12:00-03:00', 0, false, '2026-12-15'],
  ['is never a day off', '2026-12-13T08:00-03:00', 0, false, '2026-12-14'],
])('the first day %s', (_name, now, leadDays, worksSaturdays, firstDay) => {
  const days = availableDays(new Date(now), leadDays, { worksSaturdays, closedDates: [] });
  expect(days[0]).toBe(firstDay);
  expect(new Set(days).size).toBe(10);
});

test('a closed date is not offered, and does not count towards the lead time', () => {
  const calendar = { worksSaturdays: false, closedDates: ['2027-01-19', '2027-01-21'] };
  const days = availableDays(new Date('2027-01-18T15:00Z'), 2, calendar);
  expect(days.slice(0, 2)).toEqual(['2027-01-22', '2027-01-25']);
  expect(days).toHaveLength(10);
});
