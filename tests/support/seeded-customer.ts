import { encode } from '@auth/core/jwt';
import { hashPassword } from '#features/auth/server/passwords.ts';
import { SESSION_SECONDS } from '#features/auth/server/sessions.ts';
import { VIEWER_HINT_COOKIE } from '#features/auth/viewer-hint-cookie.ts';
import type { Role } from '#lib/permissions.ts';
import type { Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { sessions, userRoles, users } from '#server/schema/users.ts';
import { CUSTOMER, type Client } from './client.ts';

const PASSWORD = 'segredo';
let hashing: Promise<string> | undefined;

/**
 * Makes `client` a signed-in customer, or staff, straight in the database. Signing up is throttled and slow
 * on purpose, and a test may need dozens of customers.
 */
export async function seedCustomer(
  client: Client,
  db: Database,
  { authSecret, siteUrl, role }: { authSecret: string; siteUrl: string; role?: Role },
) {
  const [id, sessionId] = [crypto.randomUUID(), crypto.randomUUID()];
  const email = `${id}@cliente.example`;
  const passwordHash = await (hashing ??= hashPassword(PASSWORD));
  const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
  await db.transaction(async (tx) => {
    await tx.insert(users).values({ id, email, passwordHash });
    // With an id of its own, unlike a sign-up's, so that code which confuses the two fails.
    await tx.insert(customers).values({ userId: id, fullName: CUSTOMER.name });
    await tx
      .insert(sessions)
      .values({ id: sessionId, userId: id, expiresAt, hasShortPassword: !role });
    if (role) await tx.insert(userRoles).values({ userId: id, role });
  });

  const cookie = `${siteUrl.startsWith('https:') ? '__Secure-' : ''}authjs.session-token`;
  const token = { sub: id, email, name: CUSTOMER.name, sessionId };
  client.cookies.set(cookie, await encode({ token, secret: authSecret, salt: cookie }));
  client.cookies.set(VIEWER_HINT_COOKIE, role ? 'admin' : 'customer');
  client.credentials = { email, password: PASSWORD };
  return client;
}
