import { eq } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { sessions, users } from '#server/schema/users.ts';
import { voidRecoveryLinks } from './recovery-links.ts';
import { removeSecondFactor } from './second-factor/status.ts';

/** The row stays, for the shop's history names it, but nobody can sign in to it and the e-mail is free again. */
export async function eraseLogin(tx: Transaction, userId: string): Promise<void> {
  await tx
    .update(users)
    .set({ email: `${userId}@anonimizado.invalid`, passwordHash: '' })
    .where(eq(users.id, userId));
  await tx.delete(sessions).where(eq(sessions.userId, userId));
  await voidRecoveryLinks(tx, userId);
  await removeSecondFactor(tx, userId);
}
