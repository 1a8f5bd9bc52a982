import { sql, type SQL } from 'drizzle-orm';

/** A moment on the database's clock, which every process shares. Negative is in the past. */
export function secondsFromNow(seconds: number): SQL {
  return sql`now() + make_interval(secs => ${seconds})`;
}
