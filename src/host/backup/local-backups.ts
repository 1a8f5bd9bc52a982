import { runAskedBackup } from '#features/backups/server/run-backup.ts';
import { configuredBucket, type Backups } from '#server/backups/backups-port.ts';
import { blobBackupStore } from '#server/backups/blob-backup-store.ts';
import type { Environment } from '#server/environment.ts';
import { blobCredentialsIn } from '../blob-credentials.ts';
import { backupFolder } from '../data/backup-folder.ts';
import { knownLayout } from '../data/migrations.ts';

/** They are kept where the photos are: in the data folder, or in the Netlify site's Blobs. */
export function localBackups(environment: Environment, dataDir: string): Backups | null {
  if (environment.BACKUPS === '0') return null;
  const blobs = blobCredentialsIn(environment);
  return {
    store: blobs ? blobBackupStore(blobs) : backupFolder(dataDir),
    bucket: configuredBucket(environment),
    begin(shop) {
      shop.inBackground('backup', () => runAskedBackup(shop, knownLayout()));
      return Promise.resolve();
    },
  };
}
