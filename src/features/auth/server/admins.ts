import { eq } from 'drizzle-orm';
import { onlyRow, type Database } from '#server/database/database.ts';
import { profiles, userRoles, users } from '#server/schema/users.ts';
import type { Credentials } from '../contracts.ts';
import { hashPassword } from './passwords.ts';
import { voidRecoveryLinks } from './recovery-links.ts';
import { endSessionsOf } from './sessions.ts';

/** The oldest account first. */
export async function adminEmails(db: Database): Promise<string[]> {
  const admins = await db
    .select({ email: users.email })
    .from(userRoles)
    .innerJoin(users, eq(users.id, userRoles.userId))
    .orderBy(users.createdAt);
  return admins.map(({ email }) => email);
}

export async function firstAdminEmail(db: Database): Promise<string | null> {
  return (await adminEmails(db))[0] ?? null;
}

/**
 * Creates the admin, or takes over the account with that e-mail. E-mails are not verified, so its
 * password and sessions go: whoever signed up with the owner's address must not inherit the shop.
 */
export async function appointAdmin(db: Database, { email, password }: Credentials): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db.transaction(async (tx) => {
    const { id } = onlyRow(
      await tx
        .insert(users)
        .values({ email, passwordHash })
        .onConflictDoUpdate({ target: users.email, set: { passwordHash } })
        .returning({ id: users.id }),
    );
    await voidRecoveryLinks(tx, id);
    await endSessionsOf(tx, id);
    await tx.insert(profiles).values({ id, fullName: 'Administrador' }).onConflictDoNothing();
    await tx.insert(userRoles).values({ userId: id, role: 'admin' }).onConflictDoNothing();
  });
}
