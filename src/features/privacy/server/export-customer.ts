import { eq } from 'drizzle-orm';
import type { Credit } from '#features/credit/contracts.ts';
import type { CustomerDetail } from '#features/customers/admin-contracts.ts';
import { readCustomer } from '#features/customers/server/customer-queries.ts';
import { readVisits, type Visit } from '#features/dispatch/server/customer-stops.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { detailOf } from '#features/orders/order-views.ts';
import { readCredit } from '#features/orders/server/charge-to-account.ts';
import { readOrders } from '#features/orders/server/read-orders.ts';
import type { Database } from '#server/database/database.ts';
import { orders } from '#server/schema/orders.ts';

interface ExportedOrder extends OrderDetail {
  /** A keyed hash of the network that it was placed from. Null if staff made it. */
  networkHash: string | null;
}

interface PersonalData {
  exportedAt: string;
  customer: Omit<CustomerDetail, 'note'>;
  credit: Credit;
  orders: ExportedOrder[];
  visits: Visit[];
}

/** Answers an LGPD request for access. It goes to the customer, so it holds no private note. */
export async function exportCustomer(db: Database, id: string): Promise<PersonalData> {
  const { note: _note, ...customer } = await readCustomer(db, id, { withSpending: true });
  const theirs = await readOrders(db, eq(orders.customerId, id));
  return {
    exportedAt: new Date().toISOString(),
    customer,
    credit: await readCredit(db, id),
    orders: theirs.map((order) => ({
      ...detailOf(order),
      networkHash: order.network ?? order.guestNetwork,
    })),
    visits: await readVisits(db, id),
  };
}
