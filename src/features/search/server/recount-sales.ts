import { sql } from 'drizzle-orm';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { selectRows, type Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import { orderItems, orders } from '#server/schema/orders.ts';

const DAYS_COUNTED = 90;

/**
 * Orders are counted, not units: a thousand bricks are one choice, as one door is. An order that
 * nobody has paid or confirmed does not count, so a visitor cannot move a product up.
 */
const outdatedCounts = sql`
  select ${products.id} as id, coalesce(sold.times, 0)::int as times
  from ${products} left join (
    select ${orderItems.productId} as id, count(distinct ${orders.id}) as times
    from ${orders} join ${orderItems} on ${orderItems.orderId} = ${orders.id}
    where ${orders.state} = 'placed' and ${orders.stage} <> 'unconfirmed'
      and ${orders.createdAt} > now() - make_interval(days => ${DAYS_COUNTED})
    group by 1
  ) as sold on sold.id = ${products.id}
  where ${products.timesSold} <> coalesce(sold.times, 0)`;

/** Brings `products.timesSold` up to date. */
export async function recountSales(db: Database): Promise<void> {
  // Asked first, so that an idle sweep never waits for the catalogue's lock.
  if ((await selectRows(db, sql`${outdatedCounts} limit 1`)).length === 0) return;
  await db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    await tx.execute(sql`
      update ${products} set times_sold = fresh.times
      from (${outdatedCounts}) as fresh where fresh.id = ${products.id}`);
    await recordPurge(tx, [tags.searches]);
  });
}
