import { readStored, type BackupStore } from '#server/backups/backup-store.ts';
import type { BackupPlaces } from '#server/backups/backups-port.ts';
import { logError, logInfo } from '#server/log.ts';
import type { BackupReason, KeptBackup } from '../contracts.ts';
import { outlived } from '../rotation.ts';
import { copyToBucket, deleteFromBucket } from './bucket.ts';
import { dumpShop, type Source } from './dump-shop.ts';
import { fingerprinter } from './fingerprint.ts';
import { decodeBackup, encodeBackup } from './format.ts';
import {
  backupName,
  deleteBackup,
  deleteLeftovers,
  keptBackups,
  recordBackup,
} from './kept-backups.ts';

/** Parses every entry as a restore would, and compares the bytes with those that were written. */
async function readBack(store: BackupStore, { name, sha256 }: KeptBackup): Promise<void> {
  const read = fingerprinter();
  let isEnded = false;
  for await (const { kind } of decodeBackup(read.through(readStored(store, name)))) {
    isEnded = kind === 'end';
  }
  if (!isEnded || read.result().sha256 !== sha256) {
    throw new Error('The backup that was read back is not the one that was written.');
  }
}

export async function writeChecked(
  source: Source,
  store: BackupStore,
  reason: BackupReason,
): Promise<KeptBackup> {
  const now = new Date();
  const name = backupName(now, reason);
  const written = fingerprinter();
  try {
    const saved = await encodeBackup(
      (write) => dumpShop(source, write),
      (bytes) => store.write(name, written.through(bytes)),
    );
    const backup = { name, reason, createdAt: now.toISOString(), ...saved, ...written.result() };
    await readBack(store, backup);
    await recordBackup(store, backup);
    return backup;
  } catch (error) {
    // If this fails too, the next backup clears what is left.
    await deleteBackup(store, name).catch(() => {});
    throw error;
  }
}

async function rotate({ store, bucket }: BackupPlaces): Promise<void> {
  for (const { name } of outlived(await keptBackups(store), new Date())) {
    await deleteBackup(store, name);
    if (!bucket) continue;
    // A bucket may be set to refuse this, which keeps its copies safe from whoever takes the server.
    await deleteFromBucket(bucket, name).catch((error: unknown) =>
      logError('backup.rotation.failed', error),
    );
  }
}

/** Writes a backup, checks it and copies it. Old ones are deleted only once a new one is good. */
export async function keepBackup(
  source: Source,
  { store, bucket }: BackupPlaces,
  reason: BackupReason,
): Promise<{ name: string; isUncopied: boolean }> {
  await deleteLeftovers(store);
  const backup = await writeChecked(source, store, reason);
  logInfo('backup.made', { name: backup.name, bytes: backup.bytes });

  let isUncopied = false;
  try {
    if (bucket) await copyToBucket(bucket, backup, readStored(store, backup.name));
  } catch (error) {
    logError('backup.copy.failed', error);
    isUncopied = true;
  }
  // A bucket that is getting no new copies keeps its old ones.
  await rotate({ store, bucket: isUncopied ? null : bucket }).catch((error: unknown) =>
    logError('backup.rotation.failed', error),
  );
  return { name: backup.name, isUncopied };
}
