import type { Database, Transaction } from '#server/database/database.ts';
import type { AdminOrder } from '../admin-contracts.ts';
import { lockOrder } from './change-status.ts';
import type { OrderRow } from './order-queries.ts';
import { readAdminOrder } from './read-admin-order.ts';

/** Runs an admin's action under the order's lock, and answers with the order as it was left. */
export async function actOnOrder(
  db: Database,
  id: string,
  action: (tx: Transaction, order: OrderRow) => Promise<void>,
): Promise<AdminOrder> {
  await db.transaction(async (tx) => action(tx, await lockOrder(tx, id)));
  return readAdminOrder(db, id);
}
