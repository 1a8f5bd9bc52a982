import { randomBytes, scryptSync } from 'node:crypto';
import { encode } from '@auth/core/jwt';
import { eq } from 'drizzle-orm';
import type { Viewer } from '#features/auth/contracts.ts';
import { hashPassword } from '#features/auth/server/passwords.ts';
import { openSession, SESSION_SECONDS } from '#features/auth/server/sessions.ts';
import { VIEWER_HINT_COOKIE } from '#features/auth/viewer-hint-cookie.ts';
import type { Role } from '#lib/permissions.ts';
import type { Database } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { sessions, userRoles, users } from '#server/schema/users.ts';
import { CUSTOMER, type Client } from './client.ts';
import { isTestRun } from './short-run.ts';

// Signing up and signing in are throttled and slow on purpose, and a test may need dozens of people.

interface Site {
  db: Database;
  authSecret: string;
  siteUrl: string;
}

type Holder = Pick<Viewer, 'id' | 'email' | 'fullName' | 'isAdmin'>;

const PASSWORD = 'segredo';
let hashing: Promise<string> | undefined;

/** A hash names its own cost, so the shop checks a cheap one as it does any other. */
export async function seededHashOf(password: string) {
  if (!isTestRun()) return hashPassword(password);
  const [salt, cost] = [randomBytes(16), { N: 2 ** 4, r: 8, p: 1 }];
  const encoded = [salt, scryptSync(password, salt, 32, cost)].map((bytes) =>
    bytes.toString('base64'),
  );
  return ['scrypt', cost.N, cost.r, cost.p, ...encoded].join('$');
}

async function keepSession(client: Client, site: Site, sessionId: string, viewer: Holder) {
  const cookie = `${site.siteUrl.startsWith('https:') ? '__Secure-' : ''}authjs.session-token`;
  const token = { sub: viewer.id, email: viewer.email, name: viewer.fullName, sessionId };
  client.cookies.set(cookie, await encode({ token, secret: site.authSecret, salt: cookie }));
  client.cookies.set(VIEWER_HINT_COOKIE, viewer.isAdmin ? 'admin' : 'customer');
}

/** Signs `client` in as a user who exists, straight in the database: the password is not checked. */
export async function seedSession(client: Client, site: Site, credentials: Client['credentials']) {
  const session = await site.db.transaction(async (tx) => {
    const [user] = await tx.select().from(users).where(eq(users.email, credentials.email));
    return user && openSession(tx, user.id, credentials.password);
  });
  if (!session) throw new Error(`There is no user ${credentials.email}.`);

  await keepSession(client, site, session.id, session.viewer);
  client.credentials = credentials;
  return client;
}

/** Makes `client` a new signed-in customer, or staff, straight in the database. */
export async function seedCustomer(client: Client, site: Site, role?: Role) {
  const [id, sessionId] = [crypto.randomUUID(), crypto.randomUUID()];
  const email = `${id}@cliente.example`;
  const fullName = CUSTOMER.name;
  const passwordHash = await (hashing ??= seededHashOf(PASSWORD));
  const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
  await site.db.transaction(async (tx) => {
    await tx.insert(users).values({ id, email, passwordHash });
    // With an id of its own, unlike a sign-up's, so that code which confuses the two fails.
    await tx.insert(customers).values({ userId: id, fullName });
    await tx
      .insert(sessions)
      .values({ id: sessionId, userId: id, expiresAt, hasShortPassword: !role });
    if (role) await tx.insert(userRoles).values({ userId: id, role });
  });

  await keepSession(client, site, sessionId, { id, email, fullName, isAdmin: Boolean(role) });
  client.credentials = { email, password: PASSWORD };
  return client;
}
