import { eq } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { users } from '#server/schema/users.ts';
import { clearAttempts, countAttempt, pardonAttempt, type Counter } from '#server/throttle.ts';
import type { Credentials, Login } from '../contracts.ts';
import { verifyPassword } from './passwords.ts';
import { countingGuess } from './second-factor/guesses.ts';
import { spendCode } from './second-factor/spend-code.ts';
import { hasSecondFactor } from './second-factor/status.ts';
import { holdPassword, openSession, type Session, type User } from './sessions.ts';

/**
 * Only failures stay counted, and never by e-mail alone: that would let anyone lock the owner out
 * from somewhere else.
 */
async function checkPassword(
  db: Database,
  { email, password }: Credentials,
  network: string,
): Promise<User | null> {
  const onThisAccount: Counter = ['loginByEmailAndNetwork', email, network];
  const onAnyAccount: Counter = ['loginByNetwork', network];
  // In this order, one person who keeps trying does not use up the neighbours' attempts.
  await countAttempt(db, onThisAccount);
  await countAttempt(db, onAnyAccount);

  const [user] = await db.select().from(users).where(eq(users.email, email));
  const isRight = await verifyPassword(password, user?.passwordHash);
  if (!user || !isRight) return null;

  await clearAttempts(db, onThisAccount);
  await pardonAttempt(db, onAnyAccount);
  return user;
}

/**
 * Null when the e-mail or the password is wrong. Nothing is kept between the password and the code:
 * the second step is the same login again, with both.
 */
export async function logIn(db: Database, login: Login, network: string): Promise<Session | null> {
  const user = await checkPassword(db, login, network);
  if (!user) return null;

  const { password, code } = login;
  const enter = (): Promise<Session | null> =>
    db.transaction(async (tx) => {
      if (!(await holdPassword(tx, user))) return null;
      if (await hasSecondFactor(tx, user.id)) {
        if (!code) throw new ShopError('CODE_REQUIRED');
        await spendCode(tx, user.id, code);
      }
      return openSession(tx, user.id, password);
    });
  return code ? countingGuess(db, user.id, enter) : enter();
}
