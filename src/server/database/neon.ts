import { setTimeout as sleep } from 'node:timers/promises';
import { neonConfig, Pool, type PoolClient } from '@neondatabase/serverless';
import { drizzle } from 'drizzle-orm/neon-serverless';
import { logError } from '../log.ts';
import { drizzleOptions, type Connection } from './database.ts';
import { withTimeoutsInTransactions } from './timeouts.ts';

const RETRY_DELAYS_MS = [200, 1000];

type OnConnected = (
  error: Error | undefined,
  client: PoolClient | undefined,
  release: () => void,
) => void;

/**
 * Neon can refuse a connection while it wakes. Only connecting is tried again, never a query: a
 * write whose answer was lost may have happened.
 */
class PatientPool extends Pool {
  override connect(): Promise<PoolClient>;
  override connect(onConnected: OnConnected): void;
  override connect(onConnected?: OnConnected): Promise<PoolClient> | void {
    const connecting = this.#connectWithRetries(RETRY_DELAYS_MS);
    if (!onConnected) return connecting;
    connecting.then(
      (client) => onConnected(undefined, client, () => client.release()),
      (error: Error) => onConnected(error, undefined, () => {}),
    );
  }

  async #connectWithRetries([delayMs, ...later]: readonly number[]): Promise<PoolClient> {
    try {
      return await super.connect();
    } catch (error) {
      if (delayMs === undefined) throw error;
      await sleep(delayMs);
      return this.#connectWithRetries(later);
    }
  }
}

/**
 * A pool for one request: a frozen function cannot keep a WebSocket alive. It connects on the
 * first query, so a request that needs no data does not wake the database.
 *
 * @param wsProxy `host:port` of a plain WebSocket-to-TCP proxy, for a Postgres that is not Neon's.
 */
export function connectToNeon(connectionString: string, wsProxy?: string): Connection {
  if (wsProxy) {
    neonConfig.wsProxy = () => wsProxy;
    neonConfig.useSecureWebSocket = false;
    neonConfig.pipelineTLS = false;
    neonConfig.pipelineConnect = false;
  }
  const pool = new PatientPool({ connectionString, max: 4, connectionTimeoutMillis: 8000 });
  // Unheard, a dropped connection would end the process; the query that was using it fails anyway.
  pool.on('error', (error: unknown) => logError('database.connection_lost', error));
  pool.on('connect', (client: PoolClient) => client.on('error', () => {}));
  return { db: withTimeoutsInTransactions(drizzle(pool, drizzleOptions)), close: () => pool.end() };
}
