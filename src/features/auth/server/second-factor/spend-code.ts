import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import { person } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { secondFactors } from '#server/schema/second-factors.ts';
import { spendRecoveryCode } from './recovery-codes.ts';
import { stepOfCode } from './totp.ts';

async function spendAppCode(tx: Transaction, userId: string, code: string): Promise<boolean> {
  const isTheirs = eq(secondFactors.userId, userId);
  const [factor] = await tx.select().from(secondFactors).where(isTheirs);
  const step = factor ? stepOfCode(factor.secret, code) : null;
  if (step === null) return false;

  // The step only moves forward, so a code that was seen over a shoulder is worth nothing.
  const isNew = or(isNull(secondFactors.lastStep), lt(secondFactors.lastStep, step));
  const moved = await tx
    .update(secondFactors)
    .set({ lastStep: step })
    .where(and(isTheirs, isNew))
    .returning();
  return moved.length > 0;
}

/** Accepts the app's code or a recovery code, once. Call it inside `countingGuess`. */
export async function spendCode(tx: Transaction, userId: string, code: string): Promise<void> {
  if (await spendAppCode(tx, userId, code)) return;
  if (!(await spendRecoveryCode(tx, userId, code))) throw new ShopError('WRONG_CODE');
  await recordChange(tx, { actor: person(userId), action: 'second_factor.code_spent' });
}
