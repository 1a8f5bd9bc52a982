import { AsyncResource } from 'node:async_hooks';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { drizzleOptions, type Connection } from '#server/database/database.ts';
import { logError, rootCause } from '#server/log.ts';
import { SetupError } from '#server/setup-error.ts';
import { errorCodeOf } from '../listen.ts';
import { packageFiles } from '../package-files.ts';
import { countAppliedMigrations } from './migrations.ts';

const CONNECT_TIMEOUT_MS = 10_000;

function explained(what: string, error: unknown): SetupError {
  const cause = rootCause(error);
  const reason = cause.message || errorCodeOf(cause);
  return new SetupError(`Could not ${what} the database in DATABASE_URL (${reason}).`, { cause });
}

async function withOneConnection<Result>(
  connectionString: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    await client.connect();
  } catch (error) {
    throw explained('connect to', error);
  }
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** The lock lasts as long as the connection, and makes two processes that start together take turns. */
async function migrateAlone(client: pg.Client): Promise<void> {
  try {
    await client.query(`select pg_advisory_lock(hashtextextended('migrations', 0))`);
    await migrate(drizzle(client), { migrationsFolder: packageFiles.migrations });
  } catch (error) {
    throw explained('migrate', error);
  }
}

/** Looks without changing anything. */
export function migrationsAppliedAt(connectionString: string): Promise<number> {
  return withOneConnection(connectionString, (client) => countAppliedMigrations(drizzle(client)));
}

/** Neon's pooler keeps no session lock, and its direct host is the same name without the suffix. */
function directConnection(url: string): string {
  return url.replace(/-pooler(\.[\w.-]+\.neon\.tech)/, '$1');
}

/** Any Postgres server, migrated. */
export async function openPostgresDatabase(connectionString: string): Promise<Connection> {
  await withOneConnection(directConnection(connectionString), migrateAlone);

  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // Unheard, a dropped connection would end the process; heard, the pool just opens another.
  // Bound here, or the line would carry the id of whichever request opened the connection.
  pool.on(
    'error',
    AsyncResource.bind((error) => logError('database.connection_lost', error)),
  );
  pool.on('connect', (client) => client.on('error', () => {}));
  return { db: drizzle(pool, drizzleOptions), close: () => pool.end() };
}
