import { eq } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { person } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { sessions, userRoles, users } from '#server/schema/users.ts';
import { clearAttempts, countAttempt, type Counter } from '#server/throttle.ts';
import type { PasswordChange } from '../contracts.ts';
import { isShortForAdmin, newPasswordField } from '../password-rules.ts';
import { hashPassword, verifyPassword } from './passwords.ts';
import { voidRecoveryLinks } from './recovery-links.ts';
import { endSessionsOf, holdPassword, type Session, type User } from './sessions.ts';

export async function hashNewPassword(password: string, isAdmin: boolean): Promise<string> {
  const { error } = newPasswordField(isAdmin).safeParse(password);
  if (error) throw new ShopError('INVALID_INPUT', { message: error.issues[0]?.message });
  return hashPassword(password);
}

/** Every way into the account goes with the old password, except the session that changed it. */
export async function replacePassword(
  tx: Transaction,
  userId: string,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  await tx.update(users).set({ passwordHash }).where(eq(users.id, userId));
  await voidRecoveryLinks(tx, userId);
  await endSessionsOf(tx, userId, keptSessionId);
  const isStaff = (await tx.$count(userRoles, eq(userRoles.userId, userId))) > 0;
  if (isStaff) await queueMail(tx, userId, ['password_changed']);
}

/** Asked of someone who is signed in already, before a change to how they sign in. */
export async function provePassword(db: Database, userId: string, password: string): Promise<User> {
  const guesses: Counter = ['passwordChangeByUser', userId];
  await countAttempt(db, guesses);
  const [user] = await db.select().from(users).where(eq(users.id, userId));
  const isRight = await verifyPassword(password, user?.passwordHash);
  if (!user || !isRight) throw new ShopError('WRONG_PASSWORD');
  await clearAttempts(db, guesses);
  return user;
}

export async function changePassword(
  db: Database,
  { id: sessionId, viewer }: Session,
  { currentPassword, password }: PasswordChange,
): Promise<void> {
  const user = await provePassword(db, viewer.id, currentPassword);
  const passwordHash = await hashNewPassword(password, viewer.isAdmin);
  await db.transaction(async (tx) => {
    if (!(await holdPassword(tx, user))) throw new ShopError('WRONG_PASSWORD');
    await replacePassword(tx, viewer.id, passwordHash, sessionId);
    await tx
      .update(sessions)
      .set({ hasShortPassword: isShortForAdmin(password) })
      .where(eq(sessions.id, sessionId));
    if (viewer.isAdmin)
      await recordChange(tx, { actor: person(viewer.id), action: 'access.password_changed' });
  });
}
