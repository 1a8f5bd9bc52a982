import type { BackupStore } from '#server/backups/backup-store.ts';
import type { BackupReason, KeptBackup } from '../contracts.ts';

// Beside each backup is a small record, written once the backup has been checked. The list is not
// in the database, where a restore would turn it back.

const RECORD = '.json';
const OWN_NAME = /^alicerce-[\dT-]+Z-(daily|manual|migration|restore)\.backup/;
const LEFTOVER_AFTER_MS = 3_600_000;

/** Names sort by time. */
export function backupName(moment: Date, reason: BackupReason): string {
  return `alicerce-${moment.toISOString().replace(/[:.]/g, '-')}-${reason}.backup`;
}

/** Any other file in the store is the operator's, and is left alone. */
async function ownNames(store: BackupStore): Promise<string[]> {
  return (await store.names()).filter((name) => OWN_NAME.test(name)).sort();
}

export async function recordBackup(store: BackupStore, backup: KeptBackup): Promise<void> {
  await store.write(backup.name + RECORD, [Buffer.from(JSON.stringify(backup))]);
}

/** The newest first. */
export async function keptBackups(store: BackupStore): Promise<KeptBackup[]> {
  const names = await ownNames(store);
  const recorded = names.filter((name) => names.includes(name + RECORD)).reverse();
  const records = await Promise.all(recorded.map((name) => store.readPiece(name + RECORD, 0)));
  return records.flatMap((bytes) =>
    bytes ? (JSON.parse(new TextDecoder().decode(bytes)) as KeptBackup) : [],
  );
}

export async function deleteBackup(store: BackupStore, name: string): Promise<void> {
  await store.delete(name + RECORD);
  await store.delete(name);
}

/** Of backups that were cut short. A recent one may still be being written, by another process. */
export async function deleteLeftovers(store: BackupStore): Promise<void> {
  const names = await ownNames(store);
  const recent = backupName(new Date(Date.now() - LEFTOVER_AFTER_MS), 'daily');
  const hasPair = (name: string): boolean =>
    names.includes(name.endsWith(RECORD) ? name.slice(0, -RECORD.length) : name + RECORD);
  for (const name of names) if (name < recent && !hasPair(name)) await store.delete(name);
}
