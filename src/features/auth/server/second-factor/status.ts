import { and, eq, isNotNull } from 'drizzle-orm';
import type { Database, Transaction } from '#server/database/database.ts';
import { recoveryCodes, secondFactors } from '#server/schema/second-factors.ts';
import type { SecondFactorStatus } from '../../contracts.ts';

/** An enrolment that was begun and never confirmed does not count. */
export async function hasSecondFactor(db: Database, userId: string): Promise<boolean> {
  const isOn = and(eq(secondFactors.userId, userId), isNotNull(secondFactors.lastStep));
  return (await db.$count(secondFactors, isOn)) > 0;
}

export async function readSecondFactor(db: Database, userId: string): Promise<SecondFactorStatus> {
  return {
    isOn: await hasSecondFactor(db, userId),
    recoveryCodesLeft: await db.$count(recoveryCodes, eq(recoveryCodes.userId, userId)),
  };
}

/** Its recovery codes go with it. Returns whether it was on. */
export async function removeSecondFactor(tx: Transaction, userId: string): Promise<boolean> {
  const [removed] = await tx
    .delete(secondFactors)
    .where(eq(secondFactors.userId, userId))
    .returning();
  return removed !== undefined && removed.lastStep !== null;
}
