import { lt, sql, type SQL } from 'drizzle-orm';
import { bulkInsertOf } from '../database/bulk.ts';
import type { Database, Transaction } from '../database/database.ts';
import { pagePurges } from '../schema/outbox.ts';
import { condenseTags } from './tags.ts';

/** `recordPurge`, for `writeTogether`. */
export function purgeWrites(tags: readonly string[]): SQL[] {
  return tags.length > 0 ? [bulkInsertOf(pagePurges, [{ tags: condenseTags(tags) }])] : [];
}

/**
 * The purge commits or rolls back with the change that causes it, and is applied afterwards: a
 * CDN that is down can neither fail a save nor leave a price stale for good.
 */
export async function recordPurge(tx: Transaction, tags: readonly string[]): Promise<void> {
  for (const write of purgeWrites(tags)) await tx.execute(write);
}

/** No page is cached for this long, so an older purge has nothing left to remove. */
export async function forgetOldPurges(db: Database): Promise<void> {
  await db.delete(pagePurges).where(lt(pagePurges.createdAt, sql`now() - interval '10 days'`));
}
