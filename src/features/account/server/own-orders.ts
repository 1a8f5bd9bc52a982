import { and, desc, eq, or, sql, type SQL } from 'drizzle-orm';
import type { TrackedOrder } from '#features/orders/contracts.ts';
import { trackOrders } from '#features/orders/server/track-orders.ts';
import { offsetOf, type Page } from '#lib/paging.ts';
import { fold } from '#lib/text.ts';
import type { Database } from '#server/database/database.ts';
import { containing } from '#server/database/patterns.ts';
import { folded } from '#server/schema/columns.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import type { OwnOrdersQuery } from '../contracts.ts';

/** By number or buyer's name, or by a product, which is what people remember of an order. */
function matching(search: string): SQL | undefined {
  const pattern = containing(fold(search).replace(/^#/, ''));
  return or(
    sql`${orders.id}::text like ${pattern}`,
    sql`${folded(orders.customerName)} like ${pattern}`,
    sql`exists (select from ${orderItems} where ${orderItems.orderId} = ${orders.id}
      and ${folded(orderItems.productName)} like ${pattern})`,
  );
}

export async function listOwnOrders(
  db: Database,
  customerId: string,
  query: OwnOrdersQuery,
): Promise<Page<TrackedOrder>> {
  const condition = and(
    eq(orders.customerId, customerId),
    query.status && eq(orders.status, query.status),
    query.search ? matching(query.search) : undefined,
  );
  const [rows, total] = await Promise.all([
    db
      .select()
      .from(orders)
      .where(condition)
      .orderBy(desc(orders.createdAt), orders.id)
      .limit(query.pageSize)
      .offset(offsetOf(query)),
    db.$count(orders, condition),
  ]);
  return { items: await trackOrders(db, rows), total };
}
