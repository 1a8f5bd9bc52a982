import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { lockUnerased, type LockedCustomer } from './lock-customer.ts';

/**
 * Whatever places an order calls this before it locks an order or stock. The record it gives, with
 * the customer's own discount, cannot be blocked or merged until the transaction ends.
 */
export async function refuseBlocked(tx: Transaction, customerId: string): Promise<LockedCustomer> {
  const customer = await lockUnerased(tx, customerId);
  if (customer.blockedAt) throw new ShopError('CUSTOMER_BLOCKED');
  return customer;
}
