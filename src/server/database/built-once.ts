import type { Database } from './database.ts';

/**
 * Keeps a query's SQL for as long as its database is open: drizzle takes longer to write one than
 * Postgres takes to answer it. The statement has no name, so nothing is left on a pooled connection.
 */
export function builtOnce<Prepared>(
  build: (db: Database) => { prepare: (name: string) => Prepared },
): (db: Database) => Prepared {
  const byDatabase = new WeakMap<Database, Prepared>();
  return (db) => {
    const prepared = byDatabase.get(db) ?? build(db).prepare('');
    byDatabase.set(db, prepared);
    return prepared;
  };
}
