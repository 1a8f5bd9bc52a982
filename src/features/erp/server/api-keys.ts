import { createHmac } from 'node:crypto';
import { and, eq, isNull, not, sql } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { hashOfToken, newToken } from '#server/link-token.ts';
import { apiKeys } from '#server/schema/erp.ts';

export interface ApiKey {
  id: string;
  name: string;
  createdAt: Date;
  lastUsedAt: Date | null;
}

export const isLive = isNull(apiKeys.revokedAt);

/**
 * A resent request must get the same token, and none is stored. So it is worked out from the
 * request's `Idempotency-Key`, which is not stored either, and from the shop's secret.
 */
export function tokenMaker(secret: string, requestKey = newToken()): (id: string) => string {
  return (id) =>
    `alicerce_${createHmac('sha256', secret).update(`api key ${id} ${requestKey}`).digest('hex')}`;
}

export async function createKey(
  tx: Transaction,
  { name, tokenFor }: { name: string; tokenFor: (id: string) => string },
  actor: Actor,
): Promise<{ id: string }> {
  const id = crypto.randomUUID();
  await tx.insert(apiKeys).values({ id, name, tokenHash: hashOfToken(tokenFor(id)) });
  await recordChange(tx, { actor, action: 'api_key.created', subject: { id, name } });
  return { id };
}

/** Revoking it again does nothing. */
export function revokeKey(db: Database, id: string, actor: Actor): Promise<void> {
  const isThis = eq(apiKeys.id, id);
  return db.transaction(async (tx) => {
    const [subject] = await tx
      .update(apiKeys)
      .set({ revokedAt: sql`now()` })
      .where(and(isThis, isLive))
      .returning({ id: apiKeys.id, name: apiKeys.name });
    if (subject) await recordChange(tx, { actor, action: 'api_key.revoked', subject });
    else if ((await tx.$count(apiKeys, isThis)) === 0) throw new ShopError('API_KEY_NOT_FOUND');
  });
}

/** A key that leaked is a likely reason to restore a backup, in which that key still works. */
export async function keepingRevocations(
  tx: Transaction,
  replaceKeys: () => Promise<void>,
): Promise<void> {
  const revoked = await tx.select({ id: apiKeys.id }).from(apiKeys).where(not(isLive));
  await replaceKeys();
  const ids = revoked.map(({ id }) => id);
  await tx
    .update(apiKeys)
    .set({ revokedAt: sql`now()` })
    .where(and(isAnyOf(apiKeys.id, ids), isLive));
}

export function listKeys(db: Database): Promise<ApiKey[]> {
  const { id, name, createdAt, lastUsedAt } = apiKeys;
  return db
    .select({ id, name, createdAt, lastUsedAt })
    .from(apiKeys)
    .where(isLive)
    .orderBy(createdAt);
}

/** The id of the live key that has this token, which counts as used from now. */
export async function presentKey(db: Database, token: string): Promise<string | undefined> {
  const [key] = await db
    .update(apiKeys)
    .set({ lastUsedAt: sql`now()` })
    .where(and(eq(apiKeys.tokenHash, hashOfToken(token)), isLive))
    .returning({ id: apiKeys.id });
  return key?.id;
}
