import type { Database } from '#server/database/database.ts';
import { clearAttempts, countAttempt, pardonAttempt } from '#server/throttle.ts';

/**
 * Runs a transaction that checks a code, and that throws if it is wrong. Counted by account alone,
 * from any address: only someone who has the password gets this far.
 */
export async function countingGuess<Result>(
  db: Database,
  userId: string,
  attempt: () => Promise<Result>,
): Promise<Result> {
  await countAttempt(db, ['codeByUser', userId]);
  await countAttempt(db, ['codeByUserDaily', userId]);
  const result = await attempt();
  await clearAttempts(db, ['codeByUser', userId]);
  // Not cleared, or each of the owner's logins would hand a guesser a new day.
  await pardonAttempt(db, ['codeByUserDaily', userId]);
  return result;
}

export async function forgiveGuesses(db: Database, userId: string): Promise<void> {
  await clearAttempts(db, ['codeByUser', userId]);
  await clearAttempts(db, ['codeByUserDaily', userId]);
}
