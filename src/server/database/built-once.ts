import type { SQL } from 'drizzle-orm';
import { PgDatabase, PgDialect, type PgSession } from 'drizzle-orm/pg-core';
import { drizzleOptions, type Database } from './database.ts';

/**
 * To Postgres this is no name at all, so nothing is left on a pooler's connection. The local host
 * knows these statements by it, and has a connection of its own keep their plans.
 */
export const BUILT_ONCE = '';

/**
 * What drizzle hands to a driver: the SQL, its parameters and how to read its rows. This leans on
 * how drizzle's `prepare` works inside, so read that again when upgrading drizzle.
 */
class Written {
  readonly statement: Parameters<PgSession['prepareQuery']>;
  /** Drizzle fills it in, for a select. */
  joinsNotNullableMap: unknown;

  constructor(statement: Written['statement']) {
    this.statement = statement;
  }

  setToken(): this {
    return this;
  }
}

const recorder = { prepareQuery: (...statement: Written['statement']) => new Written(statement) };

const dialect = new PgDialect(drizzleOptions);

/** Writes statements and can run none, so none can run outside the transaction that asks for it. */
const writer: Database = new PgDatabase(dialect, recorder as unknown as PgSession, undefined);

/**
 * Writes a query's SQL once, for every database and transaction: drizzle takes longer to write one
 * than Postgres takes to answer it.
 */
export function builtOnce<Prepared>(
  build: (db: Database) => { prepare: (name: string) => Prepared },
): (db: Database) => Prepared {
  let written: Written | undefined;
  return (db) => {
    written ??= build(writer).prepare(BUILT_ONCE) as Written;
    const { statement, joinsNotNullableMap } = written;
    const prepared = db._.session.prepareQuery(...statement);
    return Object.assign(prepared, { joinsNotNullableMap }) as Prepared;
  };
}

/** `selectRows` for a statement that runs often and in only a few wordings, whose plans are kept. */
export async function selectRowsOften<Row>(db: Database, query: SQL): Promise<Row[]> {
  const statement = db._.session.prepareQuery(
    dialect.sqlToQuery(query),
    undefined,
    BUILT_ONCE,
    false,
  );
  return ((await statement.execute()) as { rows: Row[] }).rows;
}
