import { eq } from 'drizzle-orm';
import { insertInBulk } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { orderItems } from '#server/schema/orders.ts';
import type { Line } from '../order.ts';
import type { LockedOrder } from './lock-order.ts';

/** A line that stays is written again under its own id. */
export async function replaceLines(
  tx: Transaction,
  order: LockedOrder,
  lines: readonly Line[],
): Promise<LockedOrder> {
  await tx.delete(orderItems).where(eq(orderItems.orderId, order.id));
  await insertInBulk(tx, orderItems, lines);
  return { ...order, lines };
}
