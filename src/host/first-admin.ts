import { randomBytes } from 'node:crypto';
import { firstAdminEmail } from '#features/auth/server/admins.ts';
import { appointAdmin } from '#features/staff/server/appoint-admin.ts';
import type { Database } from '#server/database/database.ts';
import type { Environment } from '#server/environment.ts';

const DEFAULT_ADMIN_EMAIL = 'admin@loja.example';

export interface AdminLogin {
  email: string;
  isNew: boolean;
  /** Set only when it was made up just now, and so is known nowhere else. */
  password?: string;
}

export function randomPassword(): string {
  return randomBytes(10).toString('hex');
}

export async function ensureFirstAdmin(
  db: Database,
  environment: Pick<Environment, 'ADMIN_EMAIL' | 'ADMIN_PASSWORD'>,
): Promise<AdminLogin> {
  const existing = await firstAdminEmail(db);
  if (existing) return { email: existing, isNew: false };

  const email = environment.ADMIN_EMAIL ?? DEFAULT_ADMIN_EMAIL;
  const password = environment.ADMIN_PASSWORD ?? randomPassword();
  await appointAdmin(db, { email, password });
  return { email, isNew: true, password: environment.ADMIN_PASSWORD ? undefined : password };
}
