import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { SetupError } from '#server/setup-error.ts';
import { packageFiles } from '../package-files.ts';

export interface Opening {
  /** False for a command that only reads: the shop that is running may be an older release. */
  migrates: boolean;
  /** For the host, whose statements have a time limit. A command's may take as long as they need. */
  serves?: boolean;
}

export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: packageFiles.migrations });
}

export async function countAppliedMigrations(db: Database): Promise<number> {
  const { isMigrated } = onlyRow(
    await selectRows<{ isMigrated: boolean }>(
      db,
      sql`select to_regclass('drizzle.__drizzle_migrations') is not null as "isMigrated"`,
    ),
  );
  return isMigrated ? db.$count(sql`drizzle.__drizzle_migrations`) : 0;
}

/** An older program would misread what a newer one stored, and could damage it. */
export async function refuseNewerDatabase(db: Database): Promise<void> {
  if ((await countAppliedMigrations(db)) > knownMigrations().length) {
    throw new SetupError('This database was last used by a newer Alicerce; update this one.');
  }
}
