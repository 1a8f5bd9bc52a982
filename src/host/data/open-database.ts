import { refreshSearchIndex } from '#features/catalog/server/search-index.ts';
import { addMissingPages } from '#features/content/server/page-contents.ts';
import type { Connection, Database } from '#server/database/database.ts';
import { refuseNewerDatabase } from './migrations.ts';

/** Each driver is loaded only when it is the one in use: PGlite alone takes a second and 100 MB. */
async function connect(databaseUrl: string | undefined, dataDir: string): Promise<Connection> {
  if (databaseUrl) {
    const { openPostgresDatabase } = await import('./postgres-database.ts');
    return openPostgresDatabase(databaseUrl);
  }
  const { openEmbeddedDatabase } = await import('./embedded-database.ts');
  return openEmbeddedDatabase(dataDir);
}

/** What a migration cannot do, because it takes this release's code. */
export async function completeShop(db: Database): Promise<void> {
  await addMissingPages(db);
  await refreshSearchIndex(db);
}

/** The shop's database, migrated and holding what every shop starts with. */
export async function openDatabase(
  databaseUrl: string | undefined,
  dataDir: string,
): Promise<Connection> {
  const connection = await connect(databaseUrl, dataDir);
  try {
    await refuseNewerDatabase(connection.db);
    await completeShop(connection.db);
  } catch (error) {
    await connection.close();
    throw error;
  }
  return connection;
}
