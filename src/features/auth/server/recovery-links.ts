import { and, eq, gt, isNull, lt, ne, or, sql, type SQL } from 'drizzle-orm';
import { rolesWith, type Permission } from '#lib/permissions.ts';
import type { Config } from '#server/config.ts';
import { secondsFromNow } from '#server/database/clock.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { hashOfToken, newToken } from '#server/link-token.ts';
import { recoveryLinks, userRoles, users } from '#server/schema/users.ts';

export const RECOVERY_LINK_MINUTES = 60;

/** An erased login has no password, and must never get one. */
export const canRecover = ne(users.passwordHash, '');

/**
 * Whoever holds the link can set the user's password, once. The token is in the fragment, which
 * browsers send neither to a server's log nor as a Referer.
 */
export async function createRecoveryLink(
  { db, config }: { db: Database; config: Pick<Config, 'siteUrl'> },
  link: { userId: string; issuerId: string | null },
): Promise<string> {
  const token = newToken();
  const expiresAt = secondsFromNow(RECOVERY_LINK_MINUTES * 60);
  await db.insert(recoveryLinks).values({ ...link, tokenHash: hashOfToken(token), expiresAt });
  return `${config.siteUrl}/auth/nova-senha#${token}`;
}

function isIssuedWith(permission: Permission): SQL {
  return sql`${recoveryLinks.issuerId} in (
    select issuer.user_id from ${userRoles} as issuer where issuer.role in ${rolesWith(permission)})`;
}

/** A change of role voids links, but cannot see one that is being made at that very moment. */
const couldBeIssuedNow = or(
  isNull(recoveryLinks.issuerId),
  isIssuedWith('staff.manage'),
  and(isNull(userRoles.role), isIssuedWith('customers.manage')),
);

export async function ownerOfLink(
  db: Database,
  token: string,
): Promise<{ id: string; email: string; isAdmin: boolean }> {
  const isLive = gt(recoveryLinks.expiresAt, sql`now()`);
  const [owner] = await db
    .select({ id: users.id, email: users.email, role: userRoles.role })
    .from(recoveryLinks)
    .innerJoin(users, eq(users.id, recoveryLinks.userId))
    .leftJoin(userRoles, eq(userRoles.userId, users.id))
    .where(
      and(eq(recoveryLinks.tokenHash, hashOfToken(token)), isLive, canRecover, couldBeIssuedNow),
    );
  if (!owner) throw new ShopError('RECOVERY_LINK_INVALID');
  return { id: owner.id, email: owner.email, isAdmin: owner.role !== null };
}

export async function voidRecoveryLinks(db: Database, userId: string): Promise<void> {
  await db.delete(recoveryLinks).where(eq(recoveryLinks.userId, userId));
}

export async function voidLinksIssuedBy(db: Database, issuerId: string): Promise<void> {
  await db.delete(recoveryLinks).where(eq(recoveryLinks.issuerId, issuerId));
}

export async function forgetExpiredLinks(db: Database): Promise<void> {
  await db.delete(recoveryLinks).where(lt(recoveryLinks.expiresAt, sql`now()`));
}
