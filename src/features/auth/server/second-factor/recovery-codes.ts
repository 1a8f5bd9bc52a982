import { createHash, randomInt } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { recoveryCodes } from '#server/schema/second-factors.ts';

const CODES_IN_A_SET = 10;

/** Without 0, 1, i, l and o, which are misread from paper. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz';

/** 79 bits: too many to search, so a fast hash is enough. */
function randomCode(): string {
  const letter = (): string => ALPHABET.charAt(randomInt(ALPHABET.length));
  const group = (): string => Array.from({ length: 4 }, letter).join('');
  return Array.from({ length: 4 }, group).join('-');
}

function hashOf(code: string): string {
  return createHash('sha256').update(code.replaceAll('-', '').toLowerCase()).digest('base64url');
}

/** Voids the earlier set. What it returns is known nowhere else. */
export async function issueRecoveryCodes(tx: Transaction, userId: string): Promise<string[]> {
  const codes = Array.from({ length: CODES_IN_A_SET }, randomCode);
  await tx.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));
  await tx.insert(recoveryCodes).values(codes.map((code) => ({ userId, codeHash: hashOf(code) })));
  return codes;
}

/** False if it is not one of the user's, or no longer. */
export async function spendRecoveryCode(
  tx: Transaction,
  userId: string,
  code: string,
): Promise<boolean> {
  const spent = await tx
    .delete(recoveryCodes)
    .where(and(eq(recoveryCodes.userId, userId), eq(recoveryCodes.codeHash, hashOf(code))))
    .returning();
  return spent.length > 0;
}
