import { gt, sql } from 'drizzle-orm';
import { recordExport } from '#features/audit/server/record.ts';
import { isNotQuote } from '#features/orders/server/order-filters.ts';
import { readOrders } from '#features/orders/server/read-orders.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { orderFeed } from '#server/schema/erp.ts';
import { orders } from '#server/schema/orders.ts';
import { takeTurn } from '#server/take-turn.ts';
import { UNKNOWN_CURSOR } from '../contracts.ts';
import { erpOrderOf, type ErpOrder } from '../erp-order.ts';
import type { KeyActor } from './key-guard.ts';

/** Fifty orders of 300 lines still fit a Netlify function's reply. */
const PAGE_SIZE = 50;

interface FeedPage {
  orders: ErpOrder[];
  next: string;
  hasMore: boolean;
}

/**
 * Positions go on from the clock, in microseconds. So a shop restored from an older backup, in any
 * database, still gives out positions beyond every cursor that the ERP got before.
 */
const endOfFeed = sql`(select greatest(max(${orderFeed.position}),
  (extract(epoch from clock_timestamp()) * 1000000)::bigint) from ${orderFeed})`;

/**
 * Sends every order that is new or has changed to the back of the feed. The reader does this, one at
 * a time, and sees only what is committed. A writer that numbered its own change could commit after
 * a later number had been read, and be missed.
 */
async function lineUpChanges(db: Database, after: number): Promise<void> {
  await db.transaction(async (tx) => {
    await takeLock(tx, 'order-feed');
    const { end } = onlyRow(
      await selectRows<{ end: number }>(tx, sql`select ${endOfFeed}::float8 as "end"`),
    );
    if (after > end) throw refusalOfFields([{ field: 'after', message: UNKNOWN_CURSOR }]);

    await tx.execute(sql`
      insert into ${orderFeed} (order_id, position, seen_updated_at)
      select ${orders.id}, ${end}::bigint + row_number() over (order by ${orders.updatedAt}), ${orders.updatedAt}
      from ${orders} left join ${orderFeed} on ${orderFeed.orderId} = ${orders.id}
      where ${isNotQuote} and not ${orders.isDemo}
        and ${orderFeed.seenUpdatedAt} is distinct from ${orders.updatedAt}
      on conflict (order_id) do update
        set position = excluded.position, seen_updated_at = excluded.seen_updated_at`);
  });
}

/** One more than a page, to tell whether another follows. */
function placesAfter(db: Database, after: number): Promise<(typeof orderFeed.$inferSelect)[]> {
  return db
    .select()
    .from(orderFeed)
    .where(gt(orderFeed.position, after))
    .orderBy(orderFeed.position)
    .limit(PAGE_SIZE + 1);
}

/** The orders that were placed or changed since the cursor, each as it is now. */
export async function readOrderFeed(
  db: Database,
  after: number,
  actor: KeyActor,
): Promise<FeedPage> {
  let places = await placesAfter(db, after);
  // Lining up reads every order, so it waits until the backlog has been fetched.
  if (places.length <= PAGE_SIZE) {
    await lineUpChanges(db, after);
    places = await placesAfter(db, after);
  }
  const page = places.slice(0, PAGE_SIZE);
  const ids = page.map(({ orderId }) => orderId);
  const found = await readOrders(db, isAnyOf(orders.id, ids), sql`${orders.updatedAt}`);

  // Personal data leaves, but an entry for every few minutes' call would bury the rest of the log.
  if (found.length > 0 && (await takeTurn(db, `audit key ${actor.id}`, 24))) {
    await recordExport(db, { actor, action: 'order.read_by_erp' });
  }
  return {
    orders: found.map(erpOrderOf),
    next: String(page.at(-1)?.position ?? after),
    hasMore: places.length > PAGE_SIZE,
  };
}
