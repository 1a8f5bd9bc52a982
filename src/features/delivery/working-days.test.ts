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
  expect(isWorkingDay(day, true)).toBe(false);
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
  const days = availableDays(new Date(now), leadDays, worksSaturdays);
  expect(days[0]).toBe(firstDay);
  expect(new Set(days).size).toBe(10);
});
