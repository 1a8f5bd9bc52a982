import { and, eq } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { userRoles } from '#server/schema/users.ts';

const isAdminRole = eq(userRoles.role, 'admin');

export async function grantAdmin(tx: Transaction, userId: string): Promise<void> {
  await tx.insert(userRoles).values({ userId, role: 'admin' }).onConflictDoNothing();
}

/** Under a lock, or two admins removing each other would each count on the other staying. */
export async function revokeAdmin(tx: Transaction, userId: string): Promise<void> {
  await takeLock(tx, 'admins');
  await tx.delete(userRoles).where(and(isAdminRole, eq(userRoles.userId, userId)));
  if ((await tx.$count(userRoles, isAdminRole)) === 0) throw new ShopError('LAST_ADMIN');
}
