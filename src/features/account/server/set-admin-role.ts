import { recordEdit } from '#features/audit/server/record.ts';
import { grantAdmin, revokeAdmin } from '#features/auth/server/admin-role.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { lockCustomer } from './lock-customer.ts';

export async function setAdminRole(
  db: Database,
  id: string,
  isAdmin: boolean,
  actorId: string,
): Promise<void> {
  await db.transaction(async (tx) => {
    if (isAdmin && (await lockCustomer(tx, id)).isAnonymised)
      throw new ShopError('CUSTOMER_ANONYMISED');
    const details = await (isAdmin ? grantAdmin : revokeAdmin)(tx, id);
    await recordEdit(tx, { actorId, action: 'access.role_changed', subject: { id }, details });
  });
}
