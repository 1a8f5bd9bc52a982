import { addDays, dayOf } from '#lib/dates.ts';
import type { KeptBackup } from './contracts.ts';

type Dated = Pick<KeptBackup, 'reason' | 'createdAt'>;

const DAYS = 7;
const WEEKS = 4;
const BEFORE_MIGRATIONS = 2;
/** So that an anonymised customer does not stay for good in the backup of a shop's last update. */
const BEFORE_MIGRATION_DAYS = 30;

function sundayOf(moment: string): string {
  const day = dayOf(moment);
  return addDays(day, -new Date(day).getUTCDay());
}

/** The backups of each of the latest periods that have any. */
function latestPeriods<Backup extends Dated>(
  newestFirst: readonly Backup[],
  periodOf: (moment: string) => string,
  count: number,
): Backup[][] {
  const periods = Map.groupBy(newestFirst, ({ createdAt }) => periodOf(createdAt));
  return [...periods.values()].slice(0, count);
}

/**
 * Those to delete. The newest stays, with the first of each recent day and week: one made by hand
 * after a mistake must not push out the night's. Days without a backup do not count, so a shop that
 * was off for a month loses none.
 */
export function outlived<Backup extends Dated>(
  newestFirst: readonly Backup[],
  now: Date,
): Backup[] {
  const whole = newestFirst.filter(({ reason }) => reason !== 'migration');
  const periods = [...latestPeriods(whole, dayOf, DAYS), ...latestPeriods(whole, sundayOf, WEEKS)];
  const oldestDay = addDays(dayOf(now), -BEFORE_MIGRATION_DAYS);
  const beforeMigrations = newestFirst
    .filter(({ reason, createdAt }) => reason === 'migration' && dayOf(createdAt) >= oldestDay)
    .slice(0, BEFORE_MIGRATIONS);

  const kept = new Set([whole[0], ...periods.map((period) => period.at(-1)), ...beforeMigrations]);
  return newestFirst.filter((backup) => !kept.has(backup));
}
