import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { timeZone } from '#lib/dates.ts';

/** A moment on the database's clock, which every process shares. Negative is in the past. */
export function secondsFromNow(seconds: number): SQL {
  return sql`now() + make_interval(secs => ${seconds})`;
}

/** Both days count, by the shop's clock. */
export function isWithinDays(moment: SQLWrapper, { from, to }: { from: string; to: string }): SQL {
  return sql`(${moment} >= ${from}::date::timestamp at time zone ${timeZone}
    and ${moment} < (${to}::date + 1)::timestamp at time zone ${timeZone})`;
}
