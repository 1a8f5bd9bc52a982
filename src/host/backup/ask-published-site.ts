import { setTimeout as sleep } from 'node:timers/promises';
import { askForBackup, endAttempt, lastAttempt } from '#features/backups/server/attempts.ts';
import { hasFailed, isUnderWay } from '#features/backups/schedule.ts';
import { callBackupFunction } from '#server/backups/background-function.ts';
import type { Database } from '#server/database/database.ts';

const LOOK_AGAIN_MS = 1000;

/**
 * Netlify's build keeps no files and cannot write to the site's Blobs. So the release that is still
 * published makes the backup, and the build waits for it. One already under way serves as well.
 */
export async function askPublishedSite(db: Database, siteUrl: string): Promise<void> {
  if (await askForBackup(db, 'migration')) {
    await callBackupFunction(siteUrl).catch(async (error: unknown) => {
      await endAttempt(db, 'failed');
      throw error;
    });
  }
  while (isUnderWay(await lastAttempt(db), new Date())) await sleep(LOOK_AGAIN_MS);
  if (hasFailed(await lastAttempt(db), new Date())) {
    throw new Error("the log of the site's back-up function says why");
  }
}
