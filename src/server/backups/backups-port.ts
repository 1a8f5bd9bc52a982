import type { Environment } from '../environment.ts';
import type { Shop } from '../shop.ts';
import type { BackupStore } from './backup-store.ts';

export interface Bucket {
  /** The bucket's address, with any folder in it and no trailing slash. */
  url: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** Left out, it is read from the address. */
  region: string | undefined;
}

export interface BackupPlaces {
  store: BackupStore;
  /** Null: no copy is sent anywhere. */
  bucket: Bucket | null;
}

export interface Backups extends BackupPlaces {
  /** Sets going the backup that was asked for, where it may take minutes, and does not wait for it. */
  begin: (shop: Shop) => Promise<void>;
}

const ON_THIS_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/;

export function configuredBucket(environment: Environment): Bucket | null {
  const {
    BACKUP_BUCKET_URL: url,
    BACKUP_BUCKET_KEY_ID: accessKeyId,
    BACKUP_BUCKET_SECRET: secretAccessKey,
    BACKUP_BUCKET_REGION: region,
  } = environment;
  if (!url || !accessKeyId || !secretAccessKey) return null;
  if (environment.OFFLINE === '1' && !ON_THIS_MACHINE.test(url)) return null;
  return { url, accessKeyId, secretAccessKey, region };
}
