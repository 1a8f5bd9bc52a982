import { configFrom, type RunningSimulator } from '#server/config.ts';
import type { Database } from '#server/database/database.ts';
import type { Environment } from '#server/environment.ts';
import { configuredResend } from '#server/mail/resend.ts';
import { blobPhotoStore, type BlobCredentials } from '#server/photos/blob-photo-store.ts';
import type { PageCache, Platform } from '#server/platform.ts';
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

/** A command that works on a Netlify shop's database must work on that shop's photos too. */
export function blobCredentialsIn(environment: Environment): BlobCredentials | null {
  const {
    NETLIFY_SITE_ID: siteID,
    NETLIFY_AUTH_TOKEN: token,
    NETLIFY_API_URL: apiURL,
  } = environment;
  const mayReachNetlify = environment.OFFLINE !== '1' || apiURL !== undefined;
  if (!environment.DATABASE_URL || !siteID || !token || !mayReachNetlify) return null;
  return { siteID, token, apiURL };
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
    mailer: configuredResend(environment) ?? mailFolder(dataDir),
  };
}
