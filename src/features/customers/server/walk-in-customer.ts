import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';

const WALK_IN = { id: '00000000-0000-4000-8000-000000000001', fullName: 'Consumidor (balcão)' };

/** The one record of everybody who pays at the counter and gives no name. Made on first need. */
export async function walkInCustomer(tx: Transaction): Promise<typeof WALK_IN> {
  await tx.insert(customers).values(WALK_IN).onConflictDoNothing();
  return WALK_IN;
}

/** Its orders are many people's, so it can never become one person's. */
export function refuseWalkIn(...ids: string[]): void {
  if (ids.includes(WALK_IN.id)) throw new ShopError('CUSTOMER_IS_WALK_IN');
}
