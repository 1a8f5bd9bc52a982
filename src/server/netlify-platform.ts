import { callBackupFunction } from './backups/background-function.ts';
import { configuredBucket } from './backups/backups-port.ts';
import { blobBackupStore } from './backups/blob-backup-store.ts';
import { setAlarm } from './blob-alarms.ts';
import { netlifyCdn } from './cache/netlify-cdn.ts';
import { configFrom } from './config.ts';
import { connectToNeon } from './database/neon.ts';
import { isPreview } from './deploy-context.ts';
import { readEnvironment } from './environment.ts';
import { configuredResend } from './mail/resend.ts';
import { blobPhotoStore, previewPhotoStore } from './photos/blob-photo-store.ts';
import type { Platform } from './platform.ts';
import { SetupError } from './setup-error.ts';

function required(name: string, value: string | undefined): string {
  if (!value) throw new SetupError(`${name} must be set in the site's environment variables.`);
  return value;
}

function productionPlatform(): Platform {
  const environment = readEnvironment(process.env);
  const databaseUrl = required('DATABASE_URL', environment.DATABASE_URL);
  const siteUrl = required('SITE_URL', environment.SITE_URL ?? environment.URL);
  const backups = {
    store: blobBackupStore(),
    bucket: configuredBucket(environment),
    begin: () => callBackupFunction(siteUrl),
  };

  return {
    config: configFrom(environment, {
      siteUrl,
      authSecret: required('AUTH_SECRET', environment.AUTH_SECRET),
    }),
    connect: () => connectToNeon(databaseUrl, environment.NEON_WS_PROXY),
    pages: netlifyCdn(siteUrl, environment),
    photos: blobPhotoStore(),
    backups: environment.BACKUPS === '0' ? null : backups,
    mailer: configuredResend(environment),
    sweepAt: setAlarm,
  };
}

/** A preview may have been given the shop's own variables, so it takes no money and sends no mail. */
export function netlifyPlatform(deployContext: string | undefined): Platform {
  const platform = productionPlatform();
  if (!isPreview(deployContext)) return platform;
  return {
    ...platform,
    config: { ...platform.config, payment: { ...platform.config.payment, provider: null } },
    photos: previewPhotoStore(),
    // Every deploy shares the site's Blobs, and a preview's database may be another.
    backups: null,
    sweepAt: undefined,
    mailer: null,
  };
}
