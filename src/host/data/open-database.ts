import { completeTraits } from '#features/catalog/server/stored-traits.ts';
import { refreshSearchIndex } from '#features/search/server/search-index.ts';
import { addMissingPages } from '#features/content/server/page-contents.ts';
import type { Connection, Database } from '#server/database/database.ts';
import { refuseNewerDatabase, type Opening } from './migrations.ts';

/** Each driver is loaded only when it is the one in use: PGlite alone takes a second and 100 MB. */
async function connect(
  databaseUrl: string | undefined,
  dataDir: string,
  opening: Opening,
): Promise<Connection> {
  if (databaseUrl) {
    const { openPostgresDatabase } = await import('./postgres-database.ts');
    return openPostgresDatabase(databaseUrl, opening);
  }
  const { openEmbeddedDatabase } = await import('./embedded/embedded-database.ts');
  return openEmbeddedDatabase(dataDir, opening);
}

/** What a migration cannot do, because it takes this release's code. */
export async function completeShop(db: Database): Promise<void> {
  await addMissingPages(db);
  await refreshSearchIndex(db);
  await completeTraits(db);
}

/** The shop's database: unless told otherwise, migrated and holding what every shop starts with. */
export async function openDatabase(
  databaseUrl: string | undefined,
  dataDir: string,
  opening: Opening = { migrates: true },
): Promise<Connection> {
  const connection = await connect(databaseUrl, dataDir, opening);
  try {
    await refuseNewerDatabase(connection.db);
    if (opening.migrates) await completeShop(connection.db);
  } catch (error) {
    await connection.close();
    throw error;
  }
  return connection;
}
