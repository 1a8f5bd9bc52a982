import { configFrom, type RunningSimulator } from '#server/config.ts';
import type { Database } from '#server/database/database.ts';
import type { Environment } from '#server/environment.ts';
import { configuredResend } from '#server/mail/resend.ts';
import { blobPhotoStore } from '#server/photos/blob-photo-store.ts';
import type { PageCache, Platform } from '#server/platform.ts';
import { localBackups } from './backup/local-backups.ts';
import { blobCredentialsIn } from './blob-credentials.ts';
import { keptAuthSecret } from './data/data-folder.ts';
import { mailFolder } from './data/mail-folder.ts';
import { photoFolder } from './data/photo-folder.ts';
import { siteUrlOf } from './site-address.ts';

interface Parts {
  environment: Environment;
  dataDir: string;
  db: Database;
  pages: PageCache;
  paymentSimulator?: RunningSimulator | undefined;
}

export function localPlatform({
  environment,
  dataDir,
  db,
  pages,
  paymentSimulator,
}: Parts): Platform {
  const blobs = blobCredentialsIn(environment);
  return {
    config: configFrom(
      environment,
      {
        siteUrl: siteUrlOf(environment),
        authSecret: environment.AUTH_SECRET ?? keptAuthSecret(dataDir),
      },
      paymentSimulator,
    ),
    // One pool serves every request, and its owner closes it.
    connect: () => ({ db, close: () => Promise.resolve() }),
    pages,
    photos: blobs ? blobPhotoStore('photos', blobs) : photoFolder(dataDir),
    backups: localBackups(environment, dataDir),
    mailer: configuredResend(environment) ?? mailFolder(dataDir),
  };
}
