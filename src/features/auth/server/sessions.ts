import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { onlyRow, type Database } from '#server/database/database.ts';
import { profiles, sessions, userRoles, users } from '#server/schema/users.ts';
import type { Credentials, Viewer } from '../contracts.ts';
import { verifyPassword } from './passwords.ts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

export interface Session {
  id: string;
  viewer: Viewer;
}

/** Null when the e-mail or the password is wrong. */
export async function openSession(
  db: Database,
  { email, password }: Credentials,
): Promise<Session | null> {
  const [user] = await db.select().from(users).where(eq(users.email, email));
  const isRight = await verifyPassword(password, user?.passwordHash);
  if (!user || !isRight) return null;

  const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
  const { id } = onlyRow(
    await db.insert(sessions).values({ userId: user.id, expiresAt }).returning(),
  );
  return findSession(db, id);
}

/** Read on every request, so that a sign-out or a change of role takes effect at once. */
export async function findSession(db: Database, id: string): Promise<Session | null> {
  const [viewer] = await db
    .select({
      id: users.id,
      email: users.email,
      fullName: profiles.fullName,
      phone: profiles.phone,
      avatarUrl: profiles.avatarUrl,
      isAdmin: sql<boolean>`${userRoles.role} is not null`,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(profiles, eq(profiles.id, users.id))
    .leftJoin(userRoles, and(eq(userRoles.userId, users.id), eq(userRoles.role, 'admin')))
    .where(and(eq(sessions.id, id), gt(sessions.expiresAt, sql`now()`)));
  return viewer ? { id, viewer } : null;
}

export async function endSession(db: Database, id: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, id));
}

export async function forgetExpiredSessions(db: Database): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, sql`now()`));
}
