import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { lockCustomer, type LockedCustomer } from './lock-customer.ts';

/** For a record that was read under the customer's lock. */
export function refuseBarred(customer: Pick<LockedCustomer, 'anonymisedAt' | 'blockedAt'>): void {
  if (customer.anonymisedAt) throw new ShopError('CUSTOMER_ANONYMISED');
  if (customer.blockedAt) throw new ShopError('CUSTOMER_BLOCKED');
}

/**
 * Call it before locking an order or stock. The record it gives, with the customer's own discount,
 * cannot be blocked or merged until the transaction ends.
 */
export async function refuseBlocked(tx: Transaction, customerId: string): Promise<LockedCustomer> {
  const customer = await lockCustomer(tx, customerId);
  refuseBarred(customer);
  return customer;
}
