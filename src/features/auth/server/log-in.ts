import type { Database } from '#server/database/database.ts';
import type { Credentials } from '../contracts.ts';
import { openSession, type Session } from './sessions.ts';
import { clearAttempts, countAttempt, pardonAttempt, type Counter } from './throttle.ts';

/**
 * Null when the e-mail or the password is wrong. Only failures stay counted, and never by e-mail
 * alone: that would let anyone lock the owner out from somewhere else.
 */
export async function logIn(
  db: Database,
  credentials: Credentials,
  network: string,
): Promise<Session | null> {
  const onThisAccount: Counter = ['loginByEmailAndNetwork', credentials.email, network];
  const onAnyAccount: Counter = ['loginByNetwork', network];
  // In this order, one person who keeps trying does not use up the neighbours' attempts.
  await countAttempt(db, onThisAccount);
  await countAttempt(db, onAnyAccount);

  const session = await openSession(db, credentials);
  if (session) {
    await clearAttempts(db, onThisAccount);
    await pardonAttempt(db, onAnyAccount);
  }
  return session;
}
