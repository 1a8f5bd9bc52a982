import { eq } from 'drizzle-orm';
import { differences, type Detail } from '#features/audit/details.ts';
import { voidLinksIssuedBy, voidRecoveryLinks } from '#features/auth/server/recovery-links.ts';
import { roleLabels, type Role } from '#lib/permissions.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { staffInvitations } from '#server/schema/invitations.ts';
import { userRoles } from '#server/schema/users.ts';

const factsOf = (role: Role | null) => ({ Acesso: role ? roleLabels[role] : 'Cliente' });

export async function roleOf(db: Database, userId: string): Promise<Role | null> {
  const [staff] = await db.select().from(userRoles).where(eq(userRoles.userId, userId));
  return staff?.role ?? null;
}

/**
 * Returns what changed, for the audit log: nothing, if the user had that role already. The second
 * factor stays, or an owner could strip another's by taking the role and giving it back.
 */
export async function setRole(
  tx: Transaction,
  userId: string,
  role: Role | null,
): Promise<Detail[]> {
  // Or two owners removing each other would each count on the other staying.
  await takeLock(tx, 'admins');
  const before = await roleOf(tx, userId);
  if (before === role) return [];

  await tx.delete(userRoles).where(eq(userRoles.userId, userId));
  if (role) await tx.insert(userRoles).values({ userId, role });
  if (before === 'owner' && (await tx.$count(userRoles, eq(userRoles.role, 'owner'))) === 0)
    throw new ShopError('LAST_ADMIN');

  // A link was made by one role for another, and must not outlive either.
  await voidLinksIssuedBy(tx, userId);
  await voidRecoveryLinks(tx, userId);
  await tx.delete(staffInvitations).where(eq(staffInvitations.issuerId, userId));
  return differences(factsOf(before), factsOf(role));
}
