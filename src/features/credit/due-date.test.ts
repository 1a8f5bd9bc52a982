import { expect, test } from 'vitest';
import { dueDateFor } from './due-date.ts';

test.each([
  ['2026-03-09', 10, '2026-03-10'],
  ['2026-03-10', 10, '2026-04-10'],
  ['2026-12-25', 10, '2027-01-10'],
  ['2027-01-31', 31, '2027-02-28'],
  ['2028-02-01', 30, '2028-02-29'],
  ['2027-02-28', 31, '2027-03-31'],
])('a purchase of %s, with due day %i, falls due on %s', (day, dueDay, dueOn) => {
  expect(dueDateFor(day, dueDay)).toBe(dueOn);
});
