import { and, eq } from 'drizzle-orm';
import type { Detail } from '#features/audit/details.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { userRoles } from '#server/schema/users.ts';

const isAdminRole = eq(userRoles.role, 'owner');

const promotion: Detail = { label: 'Acesso', before: 'Cliente', after: 'Administrador' };
const demotion: Detail = { label: 'Acesso', before: 'Administrador', after: 'Cliente' };

/** Returns what changed, for the audit log: nothing, if the user was an admin already. */
export async function grantAdmin(tx: Transaction, userId: string): Promise<Detail[]> {
  const granted = await tx
    .insert(userRoles)
    .values({ userId, role: 'owner' })
    .onConflictDoNothing()
    .returning();
  return granted.length > 0 ? [promotion] : [];
}

/**
 * Under a lock, or two admins removing each other would each count on the other staying. The second
 * factor stays, or an admin could strip another's by taking the role and giving it back.
 */
export async function revokeAdmin(tx: Transaction, userId: string): Promise<Detail[]> {
  await takeLock(tx, 'admins');
  const revoked = await tx
    .delete(userRoles)
    .where(and(isAdminRole, eq(userRoles.userId, userId)))
    .returning();
  if ((await tx.$count(userRoles, isAdminRole)) === 0) throw new ShopError('LAST_ADMIN');
  return revoked.length > 0 ? [demotion] : [];
}
