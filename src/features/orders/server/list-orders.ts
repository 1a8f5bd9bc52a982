import { asc, desc, inArray, type SQL } from 'drizzle-orm';
import { underReview } from '#features/payments/ledger.ts';
import { offsetOf, type Page, type Paging } from '#lib/paging.ts';
import type { Database } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';
import type { ListedOrder, OrderQuery } from '../admin-contracts.ts';
import { summaryOf } from '../order-views.ts';
import type { Order } from '../order.ts';
import { ordersMatching } from './order-filters.ts';
import { readOrders } from './read-orders.ts';
import { openWithdrawalOf } from './withdrawals.ts';

const sorts: Record<OrderQuery['sort'], SQL> = {
  newest: desc(orders.createdAt),
  oldest: asc(orders.createdAt),
  dearest: desc(orders.totalCents),
  cheapest: asc(orders.totalCents),
};

/** The page is chosen first, so that only its orders' lines and ledgers are read. */
export async function pageOfOrders(
  db: Database,
  condition: SQL | undefined,
  { sort = 'newest', ...paging }: Paging & { sort?: OrderQuery['sort'] },
): Promise<Page<Order>> {
  const page = db
    .select({ id: orders.id })
    .from(orders)
    .where(condition)
    .orderBy(sorts[sort], orders.id)
    .limit(paging.pageSize)
    .offset(offsetOf(paging));
  const [items, total] = await Promise.all([
    readOrders(db, inArray(orders.id, page), sorts[sort]),
    db.$count(orders, condition),
  ]);
  return { items, total };
}

export async function listOrders(db: Database, query: OrderQuery): Promise<Page<ListedOrder>> {
  const page = await pageOfOrders(db, ordersMatching(query), query);
  const items = page.items.map((order) => ({
    ...summaryOf(order),
    hasPaymentToReview: underReview(order.ledger).length > 0,
    isBeingWithdrawn: openWithdrawalOf(order) !== undefined,
  }));
  return { items, total: page.total };
}
