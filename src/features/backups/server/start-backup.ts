import { recordChange } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { ShopError } from '#server/errors.ts';
import { logError } from '#server/log.ts';
import type { Shop } from '#server/shop.ts';
import { isDue } from '../schedule.ts';
import { askForBackup, endAttempt, lastAttempt } from './attempts.ts';

async function begin(shop: Shop): Promise<void> {
  try {
    await shop.backups?.begin(shop);
  } catch (error) {
    logError('backup.failed', error);
    await endAttempt(shop.db, 'failed');
  }
}

export async function backUpIfDue(shop: Shop): Promise<void> {
  if (!shop.backups || !isDue(await lastAttempt(shop.db), new Date())) return;
  if (await askForBackup(shop.db, 'daily')) await begin(shop);
}

/** Asking while one is under way changes nothing. */
export async function backUpNow(shop: Shop, actor: Actor): Promise<void> {
  if (!shop.backups) throw new ShopError('BACKUPS_OFF');
  const isAsked = await shop.db.transaction(async (tx) => {
    if (!(await askForBackup(tx, 'manual'))) return false;
    await recordChange(tx, { actor, action: 'backup.asked' });
    return true;
  });
  if (isAsked) await begin(shop);
}
