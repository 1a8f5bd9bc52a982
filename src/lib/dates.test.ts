import { expect, test } from 'vitest';
import { formatDateTime, formatLongDate } from './dates.ts';

test('late in the evening it is still that day in the shop, though not in UTC', () => {
  expect(formatLongDate('2026-12-26T01:00:00Z')).toBe('25 de dezembro de 2026');
  expect(formatDateTime('2026-12-26T01:00:00Z')).toBe('25/12/2026, 22:00');
});
