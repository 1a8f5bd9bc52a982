import { dayOf } from '#lib/dates.ts';
import type { Attempt, BackupTrouble, KeptBackup } from './contracts.ts';

const HOUR_MS = 3_600_000;
/** By the shop's clock. A computer that is off at that hour makes the backup once it is on. */
const DAILY_AT_HOUR = 3;
/** Not sooner, since on Netlify each try may cost a quarter of an hour of a function. */
const RETRY_AFTER_HOURS = 4;
const LATE_AFTER_HOURS = 36;
/** An attempt that has not ended by then was cut short, and could not say so. */
export const GIVEN_UP_AFTER_MINUTES = 30;

function hoursSince(moment: string, now: Date): number {
  return (now.getTime() - Date.parse(moment)) / HOUR_MS;
}

export function isUnderWay(attempt: Attempt | null, now: Date): boolean {
  if (attempt?.state !== 'asked' && attempt?.state !== 'running') return false;
  return hoursSince(attempt.startedAt, now) * 60 < GIVEN_UP_AFTER_MINUTES;
}

export function hasFailed(attempt: Attempt | null, now: Date): boolean {
  if (!attempt || isUnderWay(attempt, now)) return false;
  return attempt.state !== 'done' && attempt.state !== 'uncopied';
}

function backupDayOf(moment: Date): string {
  return dayOf(new Date(moment.getTime() - DAILY_AT_HOUR * HOUR_MS));
}

export function isDue(last: Attempt | null, now: Date): boolean {
  if (!last) return true;
  if (isUnderWay(last, now)) return false;
  if (last.state !== 'done') return hoursSince(last.startedAt, now) >= RETRY_AFTER_HOURS;
  return last.reason === 'migration' || backupDayOf(new Date(last.startedAt)) !== backupDayOf(now);
}

/** One made before a migration or a restore has no photos. */
export function isWhole({ reason }: Pick<KeptBackup, 'reason'>): boolean {
  return reason === 'daily' || reason === 'manual';
}

export function latestWhole(newestFirst: readonly KeptBackup[]): KeptBackup | undefined {
  return newestFirst.find(isWhole);
}

/** The worst thing that the owner should know. */
export function troubleWith(
  last: Attempt | null,
  latest: KeptBackup | undefined,
  now: Date,
): BackupTrouble | null {
  if (hasFailed(last, now)) return 'failed';
  if (latest && hoursSince(latest.createdAt, now) > LATE_AFTER_HOURS) return 'late';
  if (last?.state === 'uncopied') return 'uncopied';
  return latest?.missingPhotos ? 'missing_photos' : null;
}
