import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { customers } from '#server/schema/customers.ts';
import { users } from '#server/schema/users.ts';
import { countAttempt } from '#server/throttle.ts';
import type { SignUp } from '../contracts.ts';
import { hashPassword } from './passwords.ts';

/** Creates the login and its customer, who share the id returned. */
export async function createAccount(
  tx: Transaction,
  { fullName, email, passwordHash }: { fullName: string; email: string; passwordHash: string },
): Promise<{ id: string }> {
  const [user] = await tx
    .insert(users)
    .values({ email, passwordHash })
    .onConflictDoNothing()
    .returning({ id: users.id });
  if (!user) throw new ShopError('EMAIL_TAKEN');

  await tx.insert(customers).values({ id: user.id, userId: user.id, fullName });
  return user;
}

export async function signUp(
  db: Database,
  { fullName, email, password }: SignUp,
  network: string,
): Promise<{ id: string }> {
  await countAttempt(db, ['signUpByNetwork', network]);
  const passwordHash = await hashPassword(password);
  return db.transaction((tx) => createAccount(tx, { fullName, email, passwordHash }));
}
