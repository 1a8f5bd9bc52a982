import { gt, not } from 'drizzle-orm';
import { readHeldList, type HeldList } from '#features/import/server/held-list.ts';
import { secondsFromNow } from '#server/database/clock.ts';
import type { Database } from '#server/database/database.ts';
import { apiKeys, listArrivals } from '#server/schema/erp.ts';
import { DAYS_REMEMBERED, isListLate, isListStale } from '../usual-list.ts';
import { isLive } from './api-keys.ts';
import { readImportTimes } from './earlier-lists.ts';

export interface ListStatus {
  held: HeldList | null;
  /** Null when no list is expected: none came lately, or every key is revoked. */
  last: {
    arrivedAt: string;
    refusal: string | null;
    isNextLate: boolean;
    /** When the last new list went in, if that is long ago and files still come. */
    staleSince: string | null;
  } | null;
}

const isRemembered = gt(listArrivals.createdAt, secondsFromNow(-DAYS_REMEMBERED * 24 * 60 * 60));

export async function recordArrival(db: Database, refusal: string | null): Promise<void> {
  await db.insert(listArrivals).values({ refusal });
  await db.delete(listArrivals).where(not(isRemembered));
}

async function readStaleSince(db: Database, lastArrival: Date): Promise<string | null> {
  const newLists = await readImportTimes(db);
  const newest = newLists.at(-1);
  return newest && isListStale(newLists, lastArrival) ? newest.toISOString() : null;
}

export async function readListStatus(db: Database): Promise<ListStatus> {
  const held = await readHeldList(db);
  const arrivals = await db
    .select()
    .from(listArrivals)
    .where(isRemembered)
    .orderBy(listArrivals.createdAt);
  const last = arrivals.at(-1);
  if (!last || (await db.$count(apiKeys, isLive)) === 0) return { held, last: null };

  const isNextLate = isListLate(
    arrivals.map(({ createdAt }) => createdAt),
    new Date(),
  );
  const { createdAt, refusal } = last;
  // Each of these has a notice of its own, which says more.
  const isExplained = held !== null || refusal !== null || isNextLate;
  const staleSince = isExplained ? null : await readStaleSince(db, createdAt);
  return { held, last: { arrivedAt: createdAt.toISOString(), refusal, isNextLate, staleSince } };
}
