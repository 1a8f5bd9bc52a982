import type { Database } from './database.ts';

/**
 * To Postgres this is no name at all, so nothing is left on a pooler's connection. The local host
 * knows these statements by it, and has a connection of its own keep their plans.
 */
export const BUILT_ONCE = '';

/** Keeps a query's SQL for as long as its database is open: drizzle takes longer to write one than Postgres takes to answer it. */
export function builtOnce<Prepared>(
  build: (db: Database) => { prepare: (name: string) => Prepared },
): (db: Database) => Prepared {
  const byDatabase = new WeakMap<Database, Prepared>();
  return (db) => {
    const prepared = byDatabase.get(db) ?? build(db).prepare(BUILT_ONCE);
    byDatabase.set(db, prepared);
    return prepared;
  };
}
