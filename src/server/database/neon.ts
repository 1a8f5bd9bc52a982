import { neonConfig, Pool } from '@neondatabase/serverless';
import { drizzle } from 'drizzle-orm/neon-serverless';
import { logError } from '../log.ts';
import { drizzleOptions, type Connection } from './database.ts';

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
  const pool = new Pool({ connectionString, max: 4, connectionTimeoutMillis: 10_000 });
  pool.on('error', (error: unknown) => logError('database.connection_lost', error));
  return { db: drizzle(pool, drizzleOptions), close: () => pool.end() };
}
