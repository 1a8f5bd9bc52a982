import { lt, sql } from 'drizzle-orm';
import type { Database, Transaction } from '../database/database.ts';
import { pagePurges } from '../schema/outbox.ts';
import { condenseTags } from './tags.ts';

/**
 * The purge commits or rolls back with the change that causes it, and is applied afterwards: a
 * CDN that is down can neither fail a save nor leave a price stale for good.
 */
export async function recordPurge(tx: Transaction, tags: readonly string[]): Promise<void> {
  if (tags.length > 0) await tx.insert(pagePurges).values({ tags: condenseTags(tags) });
}

/** No page is cached for this long, so an older purge has nothing left to remove. */
export async function forgetOldPurges(db: Database): Promise<void> {
  await db.delete(pagePurges).where(lt(pagePurges.createdAt, sql`now() - interval '10 days'`));
}
