import { sql } from 'drizzle-orm';
import type { Transaction } from './database.ts';

/**
 * Every transaction takes its locks in this order, so that no two can wait for each other:
 *
 * 1. one of the named locks below, where a sale's key and `loads` come before a customer, and
 *    several customers are taken sorted by id, and a network comes after the customer who orders;
 * 2. the order's row, or a load's orders sorted by id;
 * 3. stock rows, all at once and sorted by product;
 * 4. the coupon's row;
 * 5. `slots`, the one named lock that comes last.
 *
 * They are transaction locks because Neon's pooler does not keep a session's.
 */
type LockName =
  | 'catalog'
  | 'settings'
  | 'admins'
  | 'synonyms'
  | 'guests'
  | 'loads'
  | 'slots'
  | 'order-feed'
  | `network:${string}`
  | `customer:${string}`
  | `sale:${string}`;

export async function takeLock(tx: Transaction, name: LockName): Promise<void> {
  // A large import holds this one for many seconds, and only staff ever wait for it.
  if (name === 'catalog') await tx.execute(sql`set local lock_timeout = 0`);
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

/** One after another as they are listed, in one statement. */
export async function takeLocks(
  tx: Transaction,
  names: readonly Exclude<LockName, 'catalog'>[],
): Promise<void> {
  await tx.execute(sql`
    select pg_advisory_xact_lock(hashtextextended(name, 0))
    from unnest(${sql.param(names)}::text[]) as name`);
}
