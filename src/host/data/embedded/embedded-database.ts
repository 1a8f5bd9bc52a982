import type { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { drizzleOptions, type Connection } from '#server/database/database.ts';
import { packageFiles } from '../../package-files.ts';
import { repeat } from '../../repeat.ts';
import { embeddedDatabaseFolder } from '../data-folder.ts';
import type { Opening } from '../migrations.ts';
import { threadClient } from './thread-client.ts';

/** A Postgres server's own default. PGlite has no process that would do it by the clock. */
const CHECKPOINT_EVERY_MS = 5 * 60_000;

/** Postgres on a thread of this process. Hold the data lock first. */
export async function openEmbeddedDatabase(
  dataDir: string,
  { migrates, beforeMigrating }: Opening,
): Promise<Connection> {
  const client = threadClient(embeddedDatabaseFolder(dataDir));
  const db = drizzle({ client: client as unknown as PGlite, ...drizzleOptions });
  try {
    if (migrates) {
      await beforeMigrating?.(db);
      await migrate(db, { migrationsFolder: packageFiles.migrations });
    }
  } catch (error) {
    await client.close();
    throw error;
  }

  const stopCheckpoints = repeat('checkpoint', CHECKPOINT_EVERY_MS, () =>
    client.query('checkpoint'),
  );
  return { db, close: () => stopCheckpoints().then(client.close) };
}
