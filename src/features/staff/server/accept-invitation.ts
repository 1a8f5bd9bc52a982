import { eq } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import type { SignUp, Viewer } from '#features/auth/contracts.ts';
import { hashPassword } from '#features/auth/server/passwords.ts';
import { createAccount } from '#features/auth/server/sign-up.ts';
import { lockLogin } from '#features/customers/server/lock-customer.ts';
import { person } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { staffInvitations } from '#server/schema/invitations.ts';
import { countAttempt } from '#server/throttle.ts';
import { invitationBy } from './invitations.ts';
import { roleOf, setRole } from './roles.ts';

async function spend(tx: Transaction, token: string, userId: string): Promise<void> {
  // Of two simultaneous uses, the second finds no invitation.
  await takeLock(tx, 'admins');
  const { id, role } = await invitationBy(tx, token);
  // Or an owner who tried out a link would be demoted by it.
  if (await roleOf(tx, userId)) throw new ShopError('ALREADY_STAFF');

  await tx.delete(staffInvitations).where(eq(staffInvitations.id, id));
  const details = await setRole(tx, userId, role);
  await recordChange(tx, { actor: person(userId), action: 'access.invitation_accepted', details });
}

export async function joinWithNewAccount(
  db: Database,
  { token, password, ...account }: SignUp & { token: string },
  network: string,
): Promise<void> {
  await invitationBy(db, token);
  await countAttempt(db, ['signUpByNetwork', network]);
  const passwordHash = await hashPassword(password);
  await db.transaction(async (tx) => {
    const { id } = await createAccount(tx, { ...account, passwordHash });
    await spend(tx, token, id);
  });
}

export async function joinWithOwnAccount(
  db: Database,
  token: string,
  { customerId }: Viewer,
): Promise<void> {
  await db.transaction(async (tx) => spend(tx, token, await lockLogin(tx, customerId)));
}
