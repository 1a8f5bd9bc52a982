import type { SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Neon, node-postgres or PGlite, or a transaction on one of them. */
export type Database = PgDatabase<PgQueryResultHKT>;

/**
 * Asked for by work that must commit together with its caller's. Inside one, never use the outer
 * database or call another service: PGlite has one connection, and everything waits for it.
 */
export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];

export interface Connection {
  db: Database;
  close: () => Promise<void>;
}

export const drizzleOptions = { casing: 'snake_case' } as const;

/** Rows of a hand-written query. Drivers disagree on bigint and numeric, so cast those in SQL. */
export async function selectRows<Row>(db: Database, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as { rows: Row[] };
  return result.rows;
}

/** The row of a statement that always gives exactly one. */
export function onlyRow<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}
