import { listOwnOrders } from '#features/account/server/own-orders.ts';
import type { Viewer } from '#features/auth/contracts.ts';
import { listAddresses } from '#features/customers/server/address-book.ts';
import { readCredit } from '#features/orders/server/charge-to-account.ts';
import type { Database } from '#server/database/database.ts';
import { VISITOR, type Shopper } from '../known-details.ts';

const RECENT_ORDERS = 5;

/** All that the checkout's form starts from. */
export async function readShopper(db: Database, viewer: Viewer | null): Promise<Shopper> {
  if (!viewer) return VISITOR;
  const { id, fullName, email, phone, documentNumber, customerId } = viewer;
  const [addresses, orders, credit] = await Promise.all([
    listAddresses(db, customerId),
    listOwnOrders(db, customerId, { page: 1, pageSize: RECENT_ORDERS }),
    readCredit(db, customerId),
  ]);
  return {
    viewer: { id, fullName, email, phone, documentNumber },
    addresses,
    recentOrders: orders.items.map(({ customer, address, recipient }) => ({
      customer,
      address,
      recipient,
    })),
    credit,
  };
}
