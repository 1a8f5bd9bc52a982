import { sql } from 'drizzle-orm';
import { rootCause } from '../log.ts';
import type { Database } from './database.ts';

/**
 * While the shop serves, one stuck transaction must not hold everybody's connections. A statement
 * gives up before Netlify's 60 s end the function with no answer. Commands have no limits.
 */
export function timeoutsStatement(scope: 'session' | 'transaction'): string {
  const isLocal = scope === 'transaction';
  return `select set_config('lock_timeout', '8s', ${isLocal}), set_config('statement_timeout', '50s', ${isLocal})`;
}

/** For a pooler, which keeps no session's settings. */
export function withTimeoutsInTransactions(db: Database): Database {
  const begin = db.transaction.bind(db);
  db.transaction = (work, config) =>
    begin(async (tx) => {
      await tx.execute(sql.raw(timeoutsStatement('transaction')));
      return work(tx);
    }, config);
  return db;
}

const LOCK_NOT_AVAILABLE = '55P03';
const QUERY_CANCELED = '57014';

export function isTimeout(error: unknown): boolean {
  const cause = rootCause(error);
  return 'code' in cause && (cause.code === LOCK_NOT_AVAILABLE || cause.code === QUERY_CANCELED);
}
