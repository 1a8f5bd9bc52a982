import { eq, sql } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { eraseLogin } from '#features/auth/server/erase-login.ts';
import { anonymiseOrders } from '#features/orders/server/anonymise-orders.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { userAddresses } from '#server/schema/addresses.ts';
import { profiles, userRoles } from '#server/schema/users.ts';
import { lockCustomer } from './lock-customer.ts';

const PLACEHOLDER_NAME = 'Cliente anonimizado';

/** Answers an LGPD request for erasure. There is no way back. */
export async function anonymiseCustomer(db: Database, id: string, actorId: string): Promise<void> {
  await db.transaction(async (tx) => {
    if ((await lockCustomer(tx, id)).isAnonymised) return;
    if ((await tx.$count(userRoles, eq(userRoles.userId, id))) > 0)
      throw new ShopError('CUSTOMER_IS_ADMIN');

    await anonymiseOrders(tx, id, PLACEHOLDER_NAME);
    await eraseLogin(tx, id);
    await tx.delete(userAddresses).where(eq(userAddresses.userId, id));
    await tx
      .update(profiles)
      .set({
        fullName: PLACEHOLDER_NAME,
        phone: null,
        documentNumber: null,
        birthDate: null,
        avatarUrl: null,
        anonymisedAt: sql`now()`,
      })
      .where(eq(profiles.id, id));
    await recordChange(tx, { actorId, action: 'customer.anonymised', subject: { id } });
  });
}
