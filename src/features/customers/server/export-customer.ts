import { eq } from 'drizzle-orm';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { detailOf, readOrderLines } from '#features/orders/server/order-queries.ts';
import type { Database } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';
import type { CustomerDetail } from '../admin-contracts.ts';
import { readCustomer } from './customer-queries.ts';

interface PersonalData {
  exportedAt: string;
  customer: CustomerDetail;
  orders: OrderDetail[];
}

/** Answers an LGPD request for access. It goes to the customer, so it holds no private note. */
export async function exportCustomer(db: Database, id: string): Promise<PersonalData> {
  const customer = await readCustomer(db, id);
  const rows = await db
    .select()
    .from(orders)
    .where(eq(orders.customerId, id))
    .orderBy(orders.createdAt);
  const details = await Promise.all(
    rows.map(async (order) => detailOf(order, await readOrderLines(db, order.id))),
  );
  return { exportedAt: new Date().toISOString(), customer, orders: details };
}
