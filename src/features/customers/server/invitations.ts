import { and, eq, gt, sql } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import type { Viewer } from '#features/auth/contracts.ts';
import { person, type Actor } from '#server/actor.ts';
import { secondsFromNow } from '#server/database/clock.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { hashOfToken, newToken } from '#server/link-token.ts';
import { customerInvitations, customers } from '#server/schema/customers.ts';
import type { Shop } from '#server/shop.ts';
import { INVITATION_PATH } from '../invitation-path.ts';
import { lockUnerased } from './lock-customer.ts';
import { lockPair, mergeCustomers, type MoveOrders } from './merge-customers.ts';
import { refuseWalkIn } from './walk-in-customer.ts';

const INVITATION_DAYS = 7;

/** Whoever holds the link gets the record, once. A new link ends the one before it. */
export async function inviteCustomer(
  { db, config }: Shop,
  customerId: string,
  actor: Actor,
): Promise<{ url: string; days: number }> {
  refuseWalkIn(customerId);
  const token = newToken();
  const link = {
    tokenHash: hashOfToken(token),
    expiresAt: secondsFromNow(INVITATION_DAYS * 24 * 60 * 60),
  };
  await db.transaction(async (tx) => {
    if ((await lockUnerased(tx, customerId)).userId) throw new ShopError('CUSTOMER_HAS_LOGIN');
    await tx
      .insert(customerInvitations)
      .values({ customerId, ...link })
      .onConflictDoUpdate({ target: customerInvitations.customerId, set: link });
    await recordChange(tx, { actor, action: 'customer.invited', subject: { id: customerId } });
  });
  return { url: `${config.siteUrl}${INVITATION_PATH}#${token}`, days: INVITATION_DAYS };
}

export async function invitedBy(
  db: Database,
  token: string,
): Promise<{ id: string; fullName: string | null }> {
  const { tokenHash, expiresAt, customerId } = customerInvitations;
  const [invited] = await db
    .select({ id: customers.id, fullName: customers.fullName })
    .from(customerInvitations)
    .innerJoin(customers, eq(customers.id, customerId))
    .where(and(eq(tokenHash, hashOfToken(token)), gt(expiresAt, sql`now()`)));
  if (!invited) throw new ShopError('INVITATION_INVALID');
  return invited;
}

/** What the login had bought by itself joins the invited record. The merge spends the link. */
export async function acceptInvitation(
  db: Database,
  { token, viewer, moveOrders }: { token: string; viewer: Viewer; moveOrders: MoveOrders },
): Promise<void> {
  await db.transaction(async (tx) => {
    const pair = { keptId: (await invitedBy(tx, token)).id, duplicateId: viewer.customerId };
    // Whoever made the link may well try it while signed in as themselves.
    if (viewer.role) throw new ShopError('INVITATION_NOT_FOR_STAFF');
    await lockPair(tx, pair);
    // Someone else may have spent it while this waited for the lock.
    await invitedBy(tx, token);
    const actor = person(viewer.id);
    await mergeCustomers(tx, {
      ...pair,
      actor,
      mayMoveStaff: false,
      mayPassTerms: true,
      moveOrders,
    });
  });
}
