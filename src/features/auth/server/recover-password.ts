import { eq } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { person } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { users } from '#server/schema/users.ts';
import type { Shop } from '#server/shop.ts';
import { clearAttempts, countAttempt } from '#server/throttle.ts';
import type { PasswordReset } from '../contracts.ts';
import { hashNewPassword, replacePassword } from './change-password.ts';
import { ownerOfLink } from './recovery-links.ts';
import { lockUser } from './sessions.ts';

/** Answers alike, limits included, whether or not the e-mail has an account. */
export async function requestRecovery(
  { db, mailer }: Shop,
  email: string,
  network: string,
): Promise<void> {
  if (!mailer) throw new ShopError('RECOVERY_OFF');
  await countAttempt(db, ['recoveryByNetwork', network]);
  // First, so that what one stranger is refused does not count against the e-mail's owner.
  await countAttempt(db, ['recoveryByEmailAndNetwork', email, network]);
  await countAttempt(db, ['recoveryByEmail', email]);

  const [user] = await db.select({ id: users.id }).from(users).where(eq(users.email, email));
  if (user) await queueMail(db, user.id, ['password_recovery']);
}

export async function resetPassword(
  db: Database,
  { token, password }: PasswordReset,
  network: string,
): Promise<void> {
  const owner = await ownerOfLink(db, token);
  const passwordHash = await hashNewPassword(password, owner.isAdmin);
  await db.transaction(async (tx) => {
    // Asked again under the user's lock: of two simultaneous uses, the second finds no link.
    await lockUser(tx, owner.id);
    await ownerOfLink(tx, token);
    await replacePassword(tx, owner.id, passwordHash);
    if (owner.isAdmin)
      await recordChange(tx, { actor: person(owner.id), action: 'access.password_reset' });
  });
  // Failed guesses are how most people get here.
  await clearAttempts(db, ['loginByEmailAndNetwork', owner.email, network]);
}
