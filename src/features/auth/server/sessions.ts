import { and, eq, gt, lt, ne, sql } from 'drizzle-orm';
import { builtOnce } from '#server/database/built-once.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { sessions, userRoles, users } from '#server/schema/users.ts';
import type { Viewer } from '../contracts.ts';
import { isShortForAdmin } from '../password-rules.ts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

export type User = typeof users.$inferSelect;

export interface Session {
  id: string;
  viewer: Viewer;
}

/** Whatever changes how a user signs in holds this, and so does signing in. */
export async function lockUser(tx: Transaction, id: string): Promise<void> {
  await tx.select({ id: users.id }).from(users).where(eq(users.id, id)).for('no key update');
}

/**
 * Checking a password takes long enough for it to be changed meanwhile. False if it was; otherwise
 * it cannot be until the transaction ends.
 */
export async function holdPassword(
  tx: Transaction,
  { id, passwordHash }: { id: string; passwordHash: string },
): Promise<boolean> {
  const unchanged = and(eq(users.id, id), eq(users.passwordHash, passwordHash));
  const held = await tx.select({ id: users.id }).from(users).where(unchanged).for('no key update');
  return held.length > 0;
}

/** For a user who has proved who they are. Of the password, only its length is noted. */
export async function openSession(
  tx: Transaction,
  userId: string,
  password: string,
): Promise<Session | null> {
  const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
  const session = { userId, expiresAt, hasShortPassword: isShortForAdmin(password) };
  const { id } = onlyRow(await tx.insert(sessions).values(session).returning());
  return findSession(tx, id);
}

const viewerBySession = builtOnce((db) =>
  db
    .select({
      id: users.id,
      customerId: customers.id,
      email: users.email,
      fullName: customers.fullName,
      phone: customers.phone,
      documentNumber: customers.documentNumber,
      avatarUrl: customers.avatarUrl,
      role: userRoles.role,
      isAdmin: sql<boolean>`${userRoles.role} is not null`,
      mustChangePassword: sql<boolean>`${userRoles.role} is not null and ${sessions.hasShortPassword}`,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .innerJoin(customers, eq(customers.userId, users.id))
    .leftJoin(userRoles, eq(userRoles.userId, users.id))
    .where(and(eq(sessions.id, sql.placeholder('id')), gt(sessions.expiresAt, sql`now()`))),
);

/** Read on every request, so that a sign-out or a change of role takes effect at once. */
export async function findSession(db: Database, id: string): Promise<Session | null> {
  const [viewer] = await viewerBySession(db).execute({ id });
  return viewer ? { id, viewer } : null;
}

export async function endSession(db: Database, id: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.id, id));
}

export async function endSessionsOf(db: Database, userId: string, keptId?: string): Promise<void> {
  const isAnother = keptId ? ne(sessions.id, keptId) : undefined;
  await db.delete(sessions).where(and(eq(sessions.userId, userId), isAnother));
}

export async function forgetExpiredSessions(db: Database): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, sql`now()`));
}
