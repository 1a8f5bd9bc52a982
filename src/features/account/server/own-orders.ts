import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import type { TrackedOrder } from '#features/orders/contracts.ts';
import { pageOfOrders } from '#features/orders/server/list-orders.ts';
import { hasStatus, isNotQuote } from '#features/orders/server/order-filters.ts';
import { trackOrders } from '#features/orders/server/track-orders.ts';
import type { Page } from '#lib/paging.ts';
import { fold } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { containing, matchesPerson } from '#server/database/patterns.ts';
import { folded, searchedName } from '#server/schema/columns.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import type { OwnOrdersQuery } from '../contracts.ts';

/** By number or buyer's name, or by a product, which is what people remember of an order. */
function matching(search: string): SQL | undefined {
  const pattern = containing(fold(search));
  return or(
    matchesPerson(sql`(${orders.id}::text || ' ' || ${searchedName(orders.customerName)})`, search),
    sql`exists (select from ${orderItems} where ${orderItems.orderId} = ${orders.id}
      and (${folded(orderItems.productName)} like ${pattern}
        or ${folded(orderItems.displayName)} like ${pattern}))`,
  );
}

export async function listOwnOrders(
  db: Database,
  customerId: string,
  query: OwnOrdersQuery,
): Promise<Page<TrackedOrder>> {
  const condition = and(
    eq(orders.customerId, customerId),
    isNotQuote,
    query.status && hasStatus(query.status),
    query.search ? matching(query.search) : undefined,
  );
  const { items, total } = await pageOfOrders(db, condition, query);
  return { items: await trackOrders(db, items), total };
}
