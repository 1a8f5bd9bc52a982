import { sql } from 'drizzle-orm';
import { selectRows, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';

const FILL_FACTOR = 'fillfactor=48';

/**
 * With room for a second copy of each row on its own page, and no index on price, Postgres changes
 * a price without touching the search indexes: ten times quicker for a whole catalogue. Drizzle's
 * schema cannot say this.
 */
export async function leaveRoomForRepricing(db: Database): Promise<void> {
  // Asked first, because altering the table would wait for an import that is analysing it.
  const done = await selectRows(
    db,
    sql`select 1 from pg_class where oid = 'products'::regclass and ${FILL_FACTOR} = any(reloptions)`,
  );
  if (done.length > 0) return;
  await db.execute(sql`alter table ${products} set (${sql.raw(FILL_FACTOR)})`);
}
