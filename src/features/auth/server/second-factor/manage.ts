import { recordChange } from '#features/audit/server/record.ts';
import { person } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { BothFactors } from '../../contracts.ts';
import { provePassword } from '../change-password.ts';
import { holdPassword } from '../sessions.ts';
import { countingGuess } from './guesses.ts';
import { issueRecoveryCodes } from './recovery-codes.ts';
import { spendCode } from './spend-code.ts';
import { hasSecondFactor, removeSecondFactor } from './status.ts';

/** A session is not enough here: it may be a browser that was left open. */
async function withBothFactors<Result>(
  db: Database,
  userId: string,
  { currentPassword, code }: BothFactors,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const user = await provePassword(db, userId, currentPassword);
  return countingGuess(db, userId, () =>
    db.transaction(async (tx) => {
      if (!(await holdPassword(tx, user))) throw new ShopError('WRONG_PASSWORD');
      if (!(await hasSecondFactor(tx, userId))) throw new ShopError('SECOND_FACTOR_OFF');
      await spendCode(tx, userId, code);
      return work(tx);
    }),
  );
}

export function renewRecoveryCodes(
  db: Database,
  userId: string,
  proof: BothFactors,
): Promise<string[]> {
  return withBothFactors(db, userId, proof, async (tx) => {
    await recordChange(tx, { actor: person(userId), action: 'second_factor.codes_renewed' });
    await queueMail(tx, userId, ['recovery_codes_renewed']);
    return issueRecoveryCodes(tx, userId);
  });
}

export function turnOffSecondFactor(
  db: Database,
  userId: string,
  proof: BothFactors,
): Promise<void> {
  return withBothFactors(db, userId, proof, async (tx) => {
    await removeSecondFactor(tx, userId);
    await recordChange(tx, { actor: person(userId), action: 'second_factor.disabled' });
    await queueMail(tx, userId, ['second_factor_disabled']);
  });
}
