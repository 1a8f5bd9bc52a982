import { AsyncResource } from 'node:async_hooks';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { drizzleOptions, type Connection } from '#server/database/database.ts';
import { timeoutsStatement } from '#server/database/timeouts.ts';
import { logError, rootCause } from '#server/log.ts';
import { SetupError } from '#server/setup-error.ts';
import { errorCodeOf } from '../listen.ts';
import { packageFiles } from '../package-files.ts';
import { keepPlans } from './kept-plans.ts';
import type { Opening } from './migrations.ts';

const CONNECT_TIMEOUT_MS = 10_000;

function explained(what: string, error: unknown): SetupError {
  const cause = rootCause(error);
  const reason = cause.message || errorCodeOf(cause);
  return new SetupError(`Could not ${what} the database in DATABASE_URL (${reason}).`, { cause });
}

async function withOneConnection(
  connectionString: string,
  work: (client: pg.Client) => Promise<void>,
): Promise<void> {
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
    await client.connect();
  } catch (error) {
    throw explained('connect to', error);
  }
  try {
    await work(client);
  } finally {
    await client.end();
  }
}

/** In another encoding the migrations pass, and then no product can be saved. */
async function requireUnicode(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('show server_encoding');
  if (rows[0]?.server_encoding === 'UTF8') return;
  throw new SetupError(
    'The database in DATABASE_URL must be in UTF8; make one with: createdb -E UTF8 -T template0 NAME',
  );
}

/** The lock lasts as long as the connection, and makes two processes that start together take turns. */
async function migrateAlone(client: pg.Client, { beforeMigrating }: Opening): Promise<void> {
  try {
    await client.query(`select pg_advisory_lock(hashtextextended('migrations', 0))`);
    const db = drizzle(client, drizzleOptions);
    await beforeMigrating?.(db);
    await migrate(db, { migrationsFolder: packageFiles.migrations });
  } catch (error) {
    throw error instanceof SetupError ? error : explained('migrate', error);
  }
}

/** Neon's pooler keeps no session lock, and its direct host is the same name without the suffix. */
function directConnection(url: string): string {
  return url.replace(/-pooler(\.[\w.-]+\.neon\.tech)/, '$1');
}

async function readyToServe(client: pg.ClientBase): Promise<void> {
  // Not among the start-up options, which a pooler in front of the server would refuse.
  await client.query(timeoutsStatement('session'));
  // Compiling a query that the planner overrates takes longer than running it.
  await client.query('set jit = off');
  await keepPlans(client);
}

function openPool(config: pg.PoolConfig, serves: boolean): pg.Pool {
  const pool = new pg.Pool({
    ...config,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, though its type does not say so
    onConnect: serves ? readyToServe : undefined,
  });
  // Unheard, a dropped connection would end the process; heard, the pool just opens another.
  // Bound here, or the line would carry the id of whichever request opened the connection.
  pool.on(
    'error',
    AsyncResource.bind((error) => logError('database.connection_lost', error)),
  );
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** Any Postgres server. It is tried at once, so that a wrong address is explained here. */
export async function openPostgresDatabase(
  connectionString: string,
  opening: Opening,
): Promise<Connection> {
  const { migrates, serves = false } = opening;
  await withOneConnection(directConnection(connectionString), async (client) => {
    await requireUnicode(client);
    if (migrates) await migrateAlone(client, opening);
  });

  // Only transactions wait for locks. With a pool of their own, they cannot starve pages and searches.
  const statements = openPool({ connectionString, max: 6 }, serves);
  const transactions = openPool({ connectionString, max: 10 }, serves);
  const transacting = drizzle(transactions, drizzleOptions);
  const db = drizzle(statements, drizzleOptions);
  db.transaction = transacting.transaction.bind(transacting);

  async function close(): Promise<void> {
    await Promise.all([statements.end(), transactions.end()]);
  }
  return { db, close };
}
