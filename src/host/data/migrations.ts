import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { layoutOf, type Layout } from '#features/backups/layout.ts';
import { countAppliedMigrations } from '#server/database/applied-migrations.ts';
import type { Database } from '#server/database/database.ts';
import { SetupError } from '#server/setup-error.ts';
import { packageFiles } from '../package-files.ts';

export interface Opening {
  /** False for a command that only reads: the shop that is running may be an older release. */
  migrates: boolean;
  /** For the host, whose statements have a time limit. A command's may take as long as they need. */
  serves?: boolean;
  /** Runs while no other process can migrate. If it fails, nothing is migrated. */
  beforeMigrating?: (db: Database) => Promise<void>;
}

export function knownMigrations(): MigrationMeta[] {
  return readMigrationFiles({ migrationsFolder: packageFiles.migrations });
}

export function knownLayout(): Layout {
  return layoutOf(knownMigrations());
}

/** An older program would misread what a newer one stored, and could damage it. */
export async function refuseNewerDatabase(db: Database): Promise<void> {
  if ((await countAppliedMigrations(db)) > knownMigrations().length) {
    throw new SetupError('This database was last used by a newer Alicerce; update this one.');
  }
}
