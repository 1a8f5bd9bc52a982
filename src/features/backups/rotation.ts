import { addDays, dayOf } from '#lib/dates.ts';
import type { BackupReason, KeptBackup } from './contracts.ts';
import { isWhole } from './schedule.ts';

type Dated = Pick<KeptBackup, 'reason' | 'createdAt'>;

const DAYS = 7;
const WEEKS = 4;

/**
 * Backups made for an occasion: so many of the latest stay, for so many days. Not for good, or an
 * anonymised customer would stay in them too.
 */
const OCCASIONS: { reason: BackupReason; count: number; days: number }[] = [
  { reason: 'manual', count: 3, days: 7 },
  { reason: 'migration', count: 2, days: 30 },
  { reason: 'restore', count: 3, days: 30 },
];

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
  const whole = newestFirst.filter(isWhole);
  const periods = [...latestPeriods(whole, dayOf, DAYS), ...latestPeriods(whole, sundayOf, WEEKS)];
  const occasional = OCCASIONS.flatMap(({ reason, count, days }) => {
    const oldestDay = addDays(dayOf(now), -days);
    return newestFirst
      .filter((backup) => backup.reason === reason && dayOf(backup.createdAt) >= oldestDay)
      .slice(0, count);
  });

  const kept = new Set([whole[0], ...periods.map((period) => period.at(-1)), ...occasional]);
  return newestFirst.filter((backup) => !kept.has(backup));
}
