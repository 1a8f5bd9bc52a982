import { logError } from '#server/log.ts';
import type { Shop } from '#server/shop.ts';
import type { Layout } from '../layout.ts';
import { endAttempt, takeAskedBackup } from './attempts.ts';
import { keepBackup } from './keep-backup.ts';

/** The slow half of a backup, which `Backups.begin` sets going. */
export async function runAskedBackup({ db, photos, backups }: Shop, layout: Layout): Promise<void> {
  const reason = backups && (await takeAskedBackup(db));
  if (!reason) return;
  try {
    const source = { db, layout, photos: reason === 'migration' ? null : photos };
    const { isUncopied } = await keepBackup(source, backups, reason);
    await endAttempt(db, isUncopied ? 'uncopied' : 'done');
  } catch (error) {
    logError('backup.failed', error);
    await endAttempt(db, 'failed');
  }
}
