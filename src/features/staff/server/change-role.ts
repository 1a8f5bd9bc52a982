import { recordEdit } from '#features/audit/server/record.ts';
import { lockCustomer, lockLogin } from '#features/customers/server/lock-customer.ts';
import type { Role } from '#lib/permissions.ts';
import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { setRole } from './roles.ts';

export async function changeRole(
  db: Database,
  id: string,
  role: Role | null,
  actor: Actor,
): Promise<void> {
  await db.transaction(async (tx) => {
    const userId = role ? await lockLogin(tx, id) : (await lockCustomer(tx, id)).userId;
    if (!userId) return;
    const details = await setRole(tx, userId, role);
    await recordEdit(tx, { actor, action: 'access.role_changed', subject: { id }, details });
  });
}
