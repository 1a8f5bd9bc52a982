import { eq } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';

/** The lock that placing an order takes too, so none arrives halfway through an anonymising. */
export async function lockCustomer(
  tx: Transaction,
  id: string,
): Promise<{ userId: string | null; isAnonymised: boolean }> {
  await takeLock(tx, `customer:${id}`);
  const [customer] = await tx.select().from(customers).where(eq(customers.id, id));
  if (!customer) throw new ShopError('CUSTOMER_NOT_FOUND');
  return { userId: customer.userId, isAnonymised: customer.anonymisedAt !== null };
}

/** The customer's login, for what cannot be done to a record that has none. */
export async function lockLogin(tx: Transaction, customerId: string): Promise<string> {
  const { userId, isAnonymised } = await lockCustomer(tx, customerId);
  if (isAnonymised) throw new ShopError('CUSTOMER_ANONYMISED');
  if (!userId) throw new ShopError('CUSTOMER_HAS_NO_LOGIN');
  return userId;
}
