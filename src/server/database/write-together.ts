import { sql, type SQL } from 'drizzle-orm';
import { selectRowsOften } from './built-once.ts';
import type { Database } from './database.ts';

/**
 * Runs inserts and updates as one statement, and gives the rows that the `last` returns. None of
 * them sees what another writes, but foreign keys are checked at the end, so a row may refer to one
 * that comes with it. They run in no set order: take their locks first.
 */
export function writeTogether<Row>(
  db: Database,
  others: readonly SQL[],
  last: SQL,
): Promise<Row[]> {
  const steps = others.map((write, index) => sql`${sql.raw(`write_${index}`)} as (${write})`);
  return selectRowsOften(db, sql`with ${sql.join(steps, sql`, `)} ${last}`);
}
