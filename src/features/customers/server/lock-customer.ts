import { eq } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { customers, mergedCustomers } from '#server/schema/customers.ts';

export type LockedCustomer = typeof customers.$inferSelect & { isAnonymised: boolean };

/** Why there is no customer with this id. */
export async function refusalOfMissing(tx: Transaction, id: string): Promise<ShopError> {
  const wasMerged = (await tx.$count(mergedCustomers, eq(mergedCustomers.formerId, id))) > 0;
  return new ShopError(wasMerged ? 'CUSTOMER_MERGED' : 'CUSTOMER_NOT_FOUND');
}

/** The lock that placing an order takes too, so none arrives halfway through a merge or an anonymising. */
export async function lockCustomer(tx: Transaction, id: string): Promise<LockedCustomer> {
  await takeLock(tx, `customer:${id}`);
  const [customer] = await tx.select().from(customers).where(eq(customers.id, id));
  if (!customer) throw await refusalOfMissing(tx, id);
  return { ...customer, isAnonymised: customer.anonymisedAt !== null };
}

/** For a change that would put personal data back on a record that was erased. */
export async function lockUnerased(tx: Transaction, id: string): Promise<LockedCustomer> {
  const customer = await lockCustomer(tx, id);
  if (customer.isAnonymised) throw new ShopError('CUSTOMER_ANONYMISED');
  return customer;
}

/** The customer's login, for what cannot be done to a record that has none. */
export async function lockLogin(tx: Transaction, customerId: string): Promise<string> {
  const { userId } = await lockUnerased(tx, customerId);
  if (!userId) throw new ShopError('CUSTOMER_HAS_NO_LOGIN');
  return userId;
}
