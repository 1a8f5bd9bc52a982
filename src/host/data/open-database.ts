import { addMissingPages } from '#features/content/server/page-contents.ts';
import type { Connection } from '#server/database/database.ts';

/** Each driver is loaded only when it is the one in use: PGlite alone takes a second and 100 MB. */
async function connect(databaseUrl: string | undefined, dataDir: string): Promise<Connection> {
  if (databaseUrl) {
    const { openPostgresDatabase } = await import('./postgres-database.ts');
    return openPostgresDatabase(databaseUrl);
  }
  const { openEmbeddedDatabase } = await import('./embedded-database.ts');
  return openEmbeddedDatabase(dataDir);
}

/** The shop's database, migrated and holding what every shop starts with. */
export async function openDatabase(
  databaseUrl: string | undefined,
  dataDir: string,
): Promise<Connection> {
  const connection = await connect(databaseUrl, dataDir);
  await addMissingPages(connection.db);
  return connection;
}
