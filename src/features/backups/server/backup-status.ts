import { logError } from '#server/log.ts';
import type { Shop } from '#server/shop.ts';
import type { BackupStatus } from '../contracts.ts';
import { isUnderWay, latestWhole, troubleWith } from '../schedule.ts';
import { lastAttempt } from './attempts.ts';
import { keptBackups } from './kept-backups.ts';

export async function readBackupStatus({ db, backups }: Shop): Promise<BackupStatus> {
  if (!backups) {
    return { isOn: false, hasBucket: false, isRunning: false, trouble: null, backups: [] };
  }
  // The attempt first: if it is over, its backup is in the list.
  const [attempt, now] = [await lastAttempt(db), new Date()];
  const kept = await keptBackups(backups.store).catch((error: unknown) => {
    logError('backup.listing.failed', error);
    return null;
  });
  return {
    isOn: true,
    hasBucket: backups.bucket !== null,
    isRunning: isUnderWay(attempt, now),
    trouble: kept ? troubleWith(attempt, latestWhole(kept), now) : 'failed',
    backups: kept ?? [],
  };
}
