import { hasFailed } from '#features/backups/schedule.ts';
import { lastAttempt } from '#features/backups/server/attempts.ts';
import { formatDateTime } from '#lib/dates.ts';
import type { Database } from '#server/database/database.ts';
import { advice, finding, type Finding } from './finding.ts';

/** From the database alone, so that it holds for a shop on Netlify too. */
export async function checkBackups(db: Database): Promise<Finding> {
  const last = await lastAttempt(db);
  if (!last) return advice('The shop has not backed itself up yet.');

  const when = formatDateTime(last.startedAt);
  if (hasFailed(last, new Date())) {
    return advice(`The backup of ${when} failed; look for backup.failed in the log.`);
  }
  return finding(
    last.state !== 'uncopied',
    `The latest backup began at ${when}.`,
    advice(
      `The backup of ${when} did not reach the bucket; look for backup.copy.failed in the log.`,
    ),
  );
}
