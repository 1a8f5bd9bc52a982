import { asc, desc, type SQL } from 'drizzle-orm';
import { offsetOf, type Page } from '#lib/paging.ts';
import type { Database } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';
import { awaitsOwner, payments } from '#server/schema/payments.ts';
import type { ListedOrder, OrderQuery } from '../admin-contracts.ts';
import { ordersMatching } from './order-filters.ts';
import { summaryOf } from './order-queries.ts';
import { hasOpenWithdrawal } from './withdrawals.ts';

const sorts: Record<OrderQuery['sort'], SQL> = {
  newest: desc(orders.createdAt),
  oldest: asc(orders.createdAt),
  dearest: desc(orders.totalCents),
  cheapest: asc(orders.totalCents),
};

export async function listOrders(db: Database, query: OrderQuery): Promise<Page<ListedOrder>> {
  const condition = ordersMatching(query);
  const [rows, total, flagged] = await Promise.all([
    db
      .select()
      .from(orders)
      .where(condition)
      .orderBy(sorts[query.sort], orders.id)
      .limit(query.pageSize)
      .offset(offsetOf(query)),
    db.$count(orders, condition),
    db.select({ orderId: payments.orderId }).from(payments).where(awaitsOwner),
  ]);
  const toReview = new Set(flagged.map(({ orderId }) => orderId));
  const items = rows.map((row) => ({
    ...summaryOf(row),
    hasPaymentToReview: toReview.has(row.id),
    isBeingWithdrawn: hasOpenWithdrawal(row),
  }));
  return { items, total };
}
