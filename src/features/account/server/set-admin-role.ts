import { grantAdmin, revokeAdmin } from '#features/auth/server/admin-role.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { lockCustomer } from './lock-customer.ts';

export async function setAdminRole(db: Database, id: string, isAdmin: boolean): Promise<void> {
  await db.transaction(async (tx) => {
    if (!isAdmin) return revokeAdmin(tx, id);
    if ((await lockCustomer(tx, id)).isAnonymised) throw new ShopError('CUSTOMER_ANONYMISED');
    return grantAdmin(tx, id);
  });
}
