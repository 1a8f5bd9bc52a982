import { getTableName } from 'drizzle-orm';
import { keepBackup } from '#features/backups/server/keep-backup.ts';
import { layoutOf } from '#features/backups/layout.ts';
import { countAppliedMigrations } from '#server/database/applied-migrations.ts';
import type { Database } from '#server/database/database.ts';
import type { Environment } from '#server/environment.ts';
import { rootCause } from '#server/log.ts';
import { backupAttempt } from '#server/schema/backups.ts';
import { products } from '#server/schema/catalog.ts';
import { users } from '#server/schema/users.ts';
import { SetupError } from '#server/setup-error.ts';
import { blobCredentialsIn } from '../blob-credentials.ts';
import { knownMigrations } from '../data/migrations.ts';
import { askPublishedSite } from './ask-published-site.ts';
import { localBackups } from './local-backups.ts';

interface Surroundings {
  environment: Environment;
  dataDir: string;
  tell: (message: string) => void;
}

async function backUpIfBehind(
  db: Database,
  { environment, dataDir, tell }: Surroundings,
): Promise<void> {
  const backups = localBackups(environment, dataDir);
  const [known, applied] = [knownMigrations(), await countAppliedMigrations(db)];
  if (!backups || applied === 0 || applied >= known.length) return;
  if ((await db.$count(users)) + (await db.$count(products)) === 0) return;

  tell('Backing up the database before migrating it');
  const layout = layoutOf(known.slice(0, applied));
  const losesFiles = environment.NETLIFY === 'true' && !blobCredentialsIn(environment);
  const siteUrl = environment.SITE_URL ?? environment.URL;
  if (losesFiles && siteUrl && layout.tables.includes(getTableName(backupAttempt))) {
    return askPublishedSite(db, siteUrl);
  }

  // A migration changes no photo.
  const source = { db, layout, photos: null };
  const { name, isUncopied } = await keepBackup(source, backups, 'migration');
  tell(
    losesFiles && (isUncopied || !backups.bucket)
      ? 'The published release makes no backups, and this one will be lost when the build ends.'
      : `Saved ${name}`,
  );
}

/** Migrations are not undone, so none runs on a shop's data until there is a way back. */
export function backUpBeforeMigrating(surroundings: Surroundings): (db: Database) => Promise<void> {
  return (db) =>
    backUpIfBehind(db, surroundings).catch((cause: unknown) => {
      throw new SetupError(
        `The database was not migrated, because its backup failed (${rootCause(cause).message}); mend that, or set BACKUPS=0 to go on without one.`,
        { cause },
      );
    });
}
