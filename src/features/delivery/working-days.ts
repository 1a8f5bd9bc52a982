import { addDays, dayOf, timeZone } from '#lib/dates.ts';
import type { Calendar } from './contracts.ts';

const fixedHolidays = new Set('01-01 04-21 05-01 09-07 10-12 11-02 11-15 11-20 12-25'.split(' '));
/** Carnival's Monday and Tuesday, Good Friday and Corpus Christi. */
const holidaysFromEaster = [-48, -47, -2, 60];
const DAYS_AVAILABLE = 10;
const SAME_DAY_UNTIL_HOUR = 12;

/** The anonymous Gregorian computus. */
function easterOf(year: number): string {
  const [cycle, century, rest] = [year % 19, Math.floor(year / 100), year % 100];
  const moonShift = Math.floor((century - Math.floor((century + 8) / 25) + 1) / 3);
  const toFullMoon = (19 * cycle + century - Math.floor(century / 4) - moonShift + 15) % 30;
  const toSunday =
    (32 + 2 * (century % 4) + 2 * Math.floor(rest / 4) - toFullMoon - (rest % 4)) % 7;
  const weeksBack = Math.floor((cycle + 11 * toFullMoon + 22 * toSunday) / 451);
  return addDays(`${year}-03-22`, toFullMoon + toSunday - 7 * weeksBack);
}

export function isWorkingDay(day: string, { worksSaturdays, closedDates }: Calendar): boolean {
  if (closedDates.includes(day)) return false;
  const weekday = new Date(day).getUTCDay();
  if (weekday === 0 || (weekday === 6 && !worksSaturdays)) return false;
  const easter = easterOf(Number(day.slice(0, 4)));
  const isMovableHoliday = holidaysFromEaster.some((offset) => addDays(easter, offset) === day);
  return !isMovableHoliday && !fixedHolidays.has(day.slice(5));
}

function hourOf(moment: Date): number {
  return Number(moment.toLocaleString('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
}

/** So many working days, from this one on. */
export function workingDaysFrom(first: string, count: number, calendar: Calendar): string[] {
  const days: string[] = [];
  for (let day = first; days.length < count; day = addDays(day, 1)) {
    if (isWorkingDay(day, calendar)) days.push(day);
  }
  return days;
}

/** The days a shopper may choose. One day's lead is the next working day; none is today, until noon. */
export function availableDays(now: Date, leadDays: number, calendar: Calendar): string[] {
  const today = dayOf(now);
  const isInTimeForToday = leadDays === 0 && hourOf(now) < SAME_DAY_UNTIL_HOUR;
  const skipped = Math.max(leadDays - 1, 0);
  const first = isInTimeForToday ? today : addDays(today, 1);
  return workingDaysFrom(first, skipped + DAYS_AVAILABLE, calendar).slice(skipped);
}
