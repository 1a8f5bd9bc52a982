import { gt, not } from 'drizzle-orm';
import { readHeldList, type HeldList } from '#features/import/server/held-list.ts';
import { secondsFromNow } from '#server/database/clock.ts';
import type { Database } from '#server/database/database.ts';
import { apiKeys, listArrivals } from '#server/schema/erp.ts';
import { DAYS_REMEMBERED, isListLate } from '../usual-list.ts';
import { isLive } from './api-keys.ts';

export interface ListStatus {
  held: HeldList | null;
  /** Null when no list is expected: none came lately, or every key is revoked. */
  last: { arrivedAt: string; refusal: string | null; isNextLate: boolean } | null;
}

const isRemembered = gt(listArrivals.createdAt, secondsFromNow(-DAYS_REMEMBERED * 24 * 60 * 60));

export async function recordArrival(db: Database, refusal: string | null): Promise<void> {
  await db.insert(listArrivals).values({ refusal });
  await db.delete(listArrivals).where(not(isRemembered));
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
  return {
    held,
    last: { arrivedAt: last.createdAt.toISOString(), refusal: last.refusal, isNextLate },
  };
}
