import { desc, eq, sql } from 'drizzle-orm';
import { ordersPaidSince } from '#features/orders/server/paid-orders.ts';
import { timeZone } from '#lib/dates.ts';
import { selectRows, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import { LIST_LENGTH, SALES_DAYS, type DayOfSales, type Overview } from '../contracts.ts';

const firstDay = sql`((now() at time zone ${timeZone})::date - ${SALES_DAYS - 1}::int)`;
const firstMoment = sql`${firstDay}::timestamp at time zone ${timeZone}`;
const recentlyPaid = ordersPaidSince(firstMoment);

/**
 * A prepaid order is sold once it is paid; one to be paid later, as soon as it is placed. Each half
 * of the union has an index, where an `or` would read every order and every line.
 */
const recentSaleIds = sql`(
  select ${orders.id} from ${recentlyPaid} as paid join ${orders} on ${orders.id} = paid.order_id
  where ${orders.state} = 'placed' and ${orders.terms} = 'prepaid'
  union all
  select ${orders.id} from ${orders}
  where ${orders.state} = 'placed' and ${orders.terms} <> 'prepaid' and ${orders.createdAt} >= ${firstMoment})`;

/** Oldest first, with the days on which nothing was sold. */
export function salesByDay(db: Database): Promise<DayOfSales[]> {
  return selectRows<DayOfSales>(
    db,
    sql`
      with sold as (
        select (paid_at at time zone ${timeZone})::date as day,
          count(*) as orders, sum(net_cents) as cents
        from ${recentlyPaid} as paid
        group by 1
      ), days as (
        select ${firstDay} + step as day from generate_series(0, ${SALES_DAYS - 1}::int) as step
      )
      select to_char(day, 'YYYY-MM-DD') as day, coalesce(orders, 0)::int as orders,
        coalesce(cents, 0)::float8 as "revenueCents"
      from days left join sold using (day)
      order by 1`,
  );
}

/** By revenue, since bags, metres and single screws cannot be compared by quantity. */
export async function bestSellers(db: Database): Promise<Overview['bestSellers']> {
  const kept = sql`(${orderItems.quantity} - ${orderItems.returned})`;
  const revenueCents = sql`sum(round(${orderItems.unitPriceCents} * ${kept}))`.mapWith(Number);
  const { id, name, reference, unit } = products;
  return db
    .select({
      id,
      name,
      reference,
      unit,
      quantity: sql`sum(${kept})`.mapWith(Number),
      revenueCents,
    })
    .from(orderItems)
    .innerJoin(products, eq(id, orderItems.productId))
    .where(sql`${orderItems.orderId} in ${recentSaleIds} and ${kept} > 0`)
    .groupBy(id)
    .orderBy(desc(revenueCents), id)
    .limit(LIST_LENGTH);
}
