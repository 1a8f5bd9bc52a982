import { and, eq, gt, lt, sql, type SQL } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { roleLabels, rolesWith } from '#lib/permissions.ts';
import { person, type Actor } from '#server/actor.ts';
import { secondsFromNow } from '#server/database/clock.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { hashOfToken, newToken } from '#server/link-token.ts';
import { staffInvitations } from '#server/schema/invitations.ts';
import type { Shop } from '#server/shop.ts';
import type { NewInvitation } from '../admin-contracts.ts';
import { INVITATION_DAYS } from '../contracts.ts';
import { roleOf } from './roles.ts';

export const isLive: SQL = gt(staffInvitations.expiresAt, sql`now()`);

/** The link is shown this once. Its token is in the fragment, which reaches no server's log. */
export async function invite(
  { db, config }: Shop,
  invitation: NewInvitation,
  issuerId: string,
): Promise<{ id: string; url: string }> {
  const token = newToken();
  return db.transaction(async (tx) => {
    // An owner who is being removed at this moment must not leave a link behind.
    await takeLock(tx, 'admins');
    const role = await roleOf(tx, issuerId);
    if (!role || !rolesWith('staff.manage').includes(role)) throw new ShopError('FORBIDDEN');

    const expiresAt = secondsFromNow(INVITATION_DAYS * 24 * 60 * 60);
    const { id } = onlyRow(
      await tx
        .insert(staffInvitations)
        .values({ ...invitation, issuerId, expiresAt, tokenHash: hashOfToken(token) })
        .returning(),
    );
    const details = listed({ Acesso: roleLabels[invitation.role] });
    await recordChange(tx, { actor: person(issuerId), action: 'access.invited', details });
    return { id, url: `${config.siteUrl}/auth/equipe#${token}` };
  });
}

export async function invitationBy(
  db: Database,
  token: string,
): Promise<NewInvitation & { id: string }> {
  const { id, name, role, tokenHash } = staffInvitations;
  const [invitation] = await db
    .select({ id, name, role })
    .from(staffInvitations)
    .where(and(eq(tokenHash, hashOfToken(token)), isLive));
  if (!invitation) throw new ShopError('INVITATION_INVALID');
  return invitation;
}

/** Refuses one that is gone, for its holder may have just joined and the owner has to know. */
export async function cancelInvitation(db: Database, id: string, actor: Actor): Promise<void> {
  await db.transaction(async (tx) => {
    await takeLock(tx, 'admins');
    const [cancelled] = await tx
      .delete(staffInvitations)
      .where(eq(staffInvitations.id, id))
      .returning();
    if (!cancelled) {
      const message = 'Este convite já foi usado ou cancelado. Confira quem está na equipe.';
      throw new ShopError('NOT_FOUND', { message });
    }
    const details = listed({ Acesso: roleLabels[cancelled.role] });
    await recordChange(tx, { actor, action: 'access.invitation_cancelled', details });
  });
}

export async function forgetExpiredInvitations(db: Database): Promise<void> {
  await db.delete(staffInvitations).where(lt(staffInvitations.expiresAt, sql`now()`));
}
