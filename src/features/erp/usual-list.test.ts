import { expect, test } from 'vitest';
import { isListLate, isListStale } from './usual-list.ts';

const onDay = (day: number) => new Date(Date.UTC(2026, 10, 2) + day * 86_400_000);
const MONDAY_TO_FRIDAY = [0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 14, 15, 16, 17, 18];

test.each([
  ['a shop that never got one', [], 9, false],
  ['a daily list an hour behind', [0, 1, 2], 3.04, false],
  ['a daily list half a day behind', [0, 1, 2], 3.5, true],
  ['a list that came only once', [0], 1.5, true],
  ['a weekend, once two have passed', MONDAY_TO_FRIDAY, 20.9, false],
  ['the Monday after it', MONDAY_TO_FRIDAY, 21.5, true],
  ['a daily list that once stopped for a week', [0, 1, 8, 9], 10.5, true],
  ['a weekly list on its sixth day', [0, 7, 14], 20, false],
])('knows whether to speak of %s', (_, days, today, isLate) => {
  expect(isListLate(days.map(onDay), onDay(today))).toBe(isLate);
});

test.each([
  ['Friday’s file again on Monday', [2, 3, 4], 7, false],
  ['Friday’s file again on Tuesday', [2, 3, 4], 8, true],
  ['prices that change monthly, three weeks on', [0, 30, 60], 81, false],
  ['prices that change monthly, six weeks on', [0, 30, 60], 102, true],
])('knows whether to speak of %s', (_, days, lastArrival, isStale) => {
  expect(isListStale(days.map(onDay), onDay(lastArrival))).toBe(isStale);
});
