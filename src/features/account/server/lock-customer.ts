import { eq } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { profiles } from '#server/schema/users.ts';

/** The lock that placing an order takes too, so none arrives halfway through an anonymising. */
export async function lockCustomer(
  tx: Transaction,
  id: string,
): Promise<{ isAnonymised: boolean }> {
  await takeLock(tx, `customer:${id}`);
  const [profile] = await tx.select().from(profiles).where(eq(profiles.id, id));
  if (!profile) throw new ShopError('CUSTOMER_NOT_FOUND');
  return { isAnonymised: profile.anonymisedAt !== null };
}
