import { eq } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { userRoles, users } from '#server/schema/users.ts';

/** The owners', the oldest account first. */
export async function adminEmails(db: Database): Promise<string[]> {
  const admins = await db
    .select({ email: users.email })
    .from(userRoles)
    .innerJoin(users, eq(users.id, userRoles.userId))
    .where(eq(userRoles.role, 'owner'))
    .orderBy(users.createdAt);
  return admins.map(({ email }) => email);
}

export async function firstAdminEmail(db: Database): Promise<string | null> {
  return (await adminEmails(db))[0] ?? null;
}
