import { eq } from 'drizzle-orm';
import { onlyRow, type Database } from '#server/database/database.ts';
import { profiles, sessions, userRoles, users } from '#server/schema/users.ts';
import type { Credentials } from '../contracts.ts';
import { hashPassword } from './passwords.ts';

export async function firstAdminEmail(db: Database): Promise<string | null> {
  const [admin] = await db
    .select({ email: users.email })
    .from(userRoles)
    .innerJoin(users, eq(users.id, userRoles.userId))
    .orderBy(users.createdAt)
    .limit(1);
  return admin?.email ?? null;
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
    await tx.delete(sessions).where(eq(sessions.userId, id));
    await tx.insert(profiles).values({ id, fullName: 'Administrador' }).onConflictDoNothing();
    await tx.insert(userRoles).values({ userId: id, role: 'admin' }).onConflictDoNothing();
  });
}
