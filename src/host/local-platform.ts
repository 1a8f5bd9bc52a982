import { configFrom } from '#server/config.ts';
import type { Database } from '#server/database/database.ts';
import type { Environment } from '#server/environment.ts';
import { configuredResend } from '#server/mail/resend.ts';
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
}

export function localPlatform({ environment, dataDir, db, pages }: Parts): Platform {
  return {
    config: configFrom(environment, {
      siteUrl: siteUrlOf(environment),
      authSecret: environment.AUTH_SECRET ?? keptAuthSecret(dataDir),
    }),
    // One pool serves every request, and its owner closes it.
    connect: () => ({ db, close: () => Promise.resolve() }),
    pages,
    photos: photoFolder(dataDir),
    mailer: configuredResend(environment) ?? mailFolder(dataDir),
  };
}
