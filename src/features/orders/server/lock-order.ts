import { eq } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { orders } from '#server/schema/orders.ts';
import type { Order } from '../order.ts';
import { readOrder } from './read-orders.ts';

declare const isLocked: unique symbol;

/** An order that no other transaction can change until this one ends. Only these can be changed. */
export type LockedOrder = Order & { readonly [isLocked]: true };

/** Only accepting, declining and editing may change an orçamento. All else goes through `lockOrder`. */
export async function lockOrderOrQuote(tx: Transaction, id: string): Promise<LockedOrder> {
  // Read apart from the lock: a statement that waited would see the ledger as it was before the wait.
  await tx.select({ id: orders.id }).from(orders).where(eq(orders.id, id)).for('no key update');
  return (await readOrder(tx, id)) as LockedOrder;
}

export async function lockOrder(tx: Transaction, id: string): Promise<LockedOrder> {
  const order = await lockOrderOrQuote(tx, id);
  if (order.state === 'quote') throw new ShopError('QUOTE_NOT_ACCEPTED');
  return order;
}

export async function lockOwnOrder(
  tx: Transaction,
  id: string,
  customerId: string,
): Promise<LockedOrder> {
  const order = await lockOrder(tx, id);
  if (order.customerId !== customerId) throw new ShopError('ORDER_NOT_FOUND');
  return order;
}

/** For a change that may reach the customer's account, whose lock has to come before the order's. */
export async function lockOrderAndCustomer(
  tx: Transaction,
  id: string,
  lock = lockOrder,
): Promise<LockedOrder> {
  const [row] = await tx
    .select({ customerId: orders.customerId })
    .from(orders)
    .where(eq(orders.id, id));
  if (!row) throw new ShopError('ORDER_NOT_FOUND');
  await takeLock(tx, `customer:${row.customerId}`);
  const order = await lock(tx, id);
  // Its customer was merged into another during the wait.
  if (order.customerId !== row.customerId) throw new ShopError('ORDER_CHANGED');
  return order;
}
