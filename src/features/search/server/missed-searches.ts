import { desc, eq, inArray, sql } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { fold } from '#lib/text.ts';
import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { missedSearches } from '#server/schema/search.ts';
import type { MissedSearch } from '../contracts.ts';

const MOST_KEPT = 1000;
const MOST_SHOWN = 100;
const MOST_KEY_CHARACTERS = 200;

/** Nothing of who searched is kept. When the table is full, the stalest lone search gives way. */
export async function countMiss(db: Database, search: string): Promise<void> {
  const { id, key, times, lastAt } = missedSearches;
  await db
    .insert(missedSearches)
    .values({ key: fold(search).slice(0, MOST_KEY_CHARACTERS).toWellFormed(), search })
    .onConflictDoUpdate({ target: key, set: { times: sql`${times} + 1`, lastAt: sql`now()` } });

  const surplus = db
    .select({ id })
    .from(missedSearches)
    .orderBy(sql`${lastAt} + least(${times} - 1, 30) * interval '1 day' desc`)
    .offset(MOST_KEPT);
  await db.delete(missedSearches).where(inArray(id, surplus));
}

/** The most frequent. */
export async function listMisses(db: Database): Promise<MissedSearch[]> {
  const { id, search, times, lastAt } = missedSearches;
  return db
    .select({ id, search, times, lastAt })
    .from(missedSearches)
    .orderBy(desc(times), desc(lastAt))
    .limit(MOST_SHOWN);
}

/** The entry leaves the words out: a shopper typed them, and they could be anything. */
export async function dismissMiss(db: Database, id: string, actor: Actor): Promise<void> {
  await db.transaction(async (tx) => {
    const [miss] = await tx.delete(missedSearches).where(eq(missedSearches.id, id)).returning();
    if (miss) await recordChange(tx, { actor, action: 'missed_search.dismissed' });
  });
}
