import { sql } from 'drizzle-orm';
import { onlyRow, selectRows, type Database } from './database.ts';

export async function countAppliedMigrations(db: Database): Promise<number> {
  const { isMigrated } = onlyRow(
    await selectRows<{ isMigrated: boolean }>(
      db,
      sql`select to_regclass('drizzle.__drizzle_migrations') is not null as "isMigrated"`,
    ),
  );
  return isMigrated ? db.$count(sql`drizzle.__drizzle_migrations`) : 0;
}
