import type { Viewer } from '#features/auth/contracts.ts';
import { can } from '#lib/permissions.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { Order } from '../order.ts';
import { readOrder } from './read-orders.ts';

/** Another customer's order is not found rather than forbidden: its existence is private too. */
export async function readOrderAs(db: Database, id: string, viewer: Viewer): Promise<Order> {
  const order = await readOrder(db, id);
  if (order.customerId !== viewer.customerId && !can(viewer, 'orders.manage')) {
    throw new ShopError('ORDER_NOT_FOUND');
  }
  return order;
}
