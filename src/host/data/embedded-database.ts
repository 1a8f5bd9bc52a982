import { rename, rm } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { drizzleOptions, type Connection } from '#server/database/database.ts';
import { packageFiles } from '../package-files.ts';
import { embeddedDatabaseFolder, hasEmbeddedDatabase } from './data-folder.ts';
import type { Opening } from './migrations.ts';

const extensions = { pg_trgm };

/** Made aside and then moved into place, so that an interrupted first start leaves nothing broken. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const client = await PGlite.create(draft, { extensions });
  await client.close();
  await rename(draft, folder);
}

/** Postgres inside this process. Hold the data lock first. */
export async function openEmbeddedDatabase(
  dataDir: string,
  { migrates }: Opening,
): Promise<Connection> {
  const folder = embeddedDatabaseFolder(dataDir);
  if (!hasEmbeddedDatabase(dataDir)) await createCluster(folder);

  const client = await PGlite.create(folder, { extensions });
  const db = drizzle(client, drizzleOptions);
  if (migrates) await migrate(db, { migrationsFolder: packageFiles.migrations });
  return { db, close: () => client.close() };
}
