import { lt, sql } from 'drizzle-orm';
import { secondsFromNow } from './database/clock.ts';
import type { Database } from './database/database.ts';
import { choreTurns } from './schema/chores.ts';

/** True at most once in so many hours, and for only one of the hosts that share the database. */
export async function takeTurn(db: Database, chore: string, hours: number): Promise<boolean> {
  const taken = await db
    .insert(choreTurns)
    .values({ chore })
    .onConflictDoUpdate({
      target: choreTurns.chore,
      set: { startedAt: sql`now()` },
      setWhere: lt(choreTurns.startedAt, secondsFromNow(-hours * 3600)),
    })
    .returning();
  return taken.length > 0;
}
