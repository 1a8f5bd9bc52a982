import { writeChecked } from '#features/backups/server/keep-backup.ts';
import { listKeys } from '#features/erp/server/api-keys.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import type { BackupStore } from '#server/backups/backup-store.ts';
import type { Database } from '#server/database/database.ts';
import { rootCause } from '#server/log.ts';
import { knownLayout } from '../data/migrations.ts';

/**
 * Keeps a way back from a restore, and says how that went. A failure stops nothing, since a damaged
 * shop is what a restore is for. Nor is any backup rotated away: it may be the one being restored.
 */
export async function backUpReplacedShop(db: Database, store: BackupStore): Promise<string> {
  try {
    const source = { db, layout: knownLayout(), photos: null };
    const { name } = await writeChecked(source, store, 'restore');
    return `The shop that was here is kept among its backups, without photos, as ${name}`;
  } catch (error) {
    return `The shop that was here could not be backed up first: ${rootCause(error).message}`;
  }
}

/** Whom the shop's money goes to, and which programs may call it. */
export interface Links {
  handle: string;
  pixKey: string;
  keys: { id: string; name: string }[];
}

export async function readLinks(db: Database): Promise<Links> {
  const settings = await readSettings(db);
  return {
    handle: settings.infinitepay_handle,
    pixKey: settings.pix_key,
    keys: await listKeys(db),
  };
}

function changeOf(label: string, before: string, after: string): string[] {
  if (before === after) return [];
  return [
    `The ${label} in Configurações was ${before || 'blank'}, and is now ${after || 'blank'}.`,
  ];
}

/** One sentence for each that a restore has changed, which nobody would notice for days. */
export function changedLinks(before: Links, after: Links): string[] {
  const lostKeys = before.keys.filter(({ id }) => !after.keys.some((key) => key.id === id));
  return [
    ...changeOf('InfiniteTag', before.handle, after.handle),
    ...changeOf('Pix key', before.pixKey, after.pixKey),
    ...lostKeys.map(({ name }) => `The ERP key "${name}" no longer works; make a new one.`),
  ];
}
