import { eq, lt, sql } from 'drizzle-orm';
import type { HonoRequest } from 'hono';
import type { Actor } from '../actor.ts';
import type { Database, Transaction } from '../database/database.ts';
import { ShopError } from '../errors.ts';
import { fingerprintOf } from '../fingerprint.ts';
import { creations } from '../schema/creations.ts';
import type { ApiEnv } from './api-env.ts';

interface Creation {
  env: ApiEnv['Bindings'];
  var: { actor: Actor };
  req: Pick<HonoRequest, 'header' | 'path' | 'text'>;
}

const SAVED_OTHERWISE =
  'Isto já foi salvo, com os dados que você enviou antes. Para mudar algo, volte à lista e edite.';

/**
 * Runs `create` in a transaction and gives the id of what it made. A request that repeats an
 * `Idempotency-Key` gets the same id and creates nothing. A refusal leaves its key unspent.
 */
export async function createOnce(
  c: Creation,
  create: (tx: Transaction) => Promise<{ id: string }>,
): Promise<string> {
  const { db } = c.env.shop;
  const sentKey = c.req.header('Idempotency-Key');
  if (!sentKey) return (await db.transaction(create)).id;

  const key = fingerprintOf([c.var.actor, c.req.path, sentKey]);
  const bodyHash = fingerprintOf(await c.req.text());
  return db.transaction(async (tx) => {
    // A twin that is still running holds this row, so the insert waits for its outcome.
    await tx.insert(creations).values({ key, bodyHash }).onConflictDoNothing();
    const [earlier] = await tx.select().from(creations).where(eq(creations.key, key));
    if (earlier?.createdId) {
      if (earlier.bodyHash === bodyHash) return earlier.createdId;
      throw new ShopError('KEY_REUSED', { message: SAVED_OTHERWISE });
    }
    const { id } = await create(tx);
    await tx.update(creations).set({ createdId: id }).where(eq(creations.key, key));
    return id;
  });
}

export async function forgetOldCreations(db: Database): Promise<void> {
  await db.delete(creations).where(lt(creations.createdAt, sql`now() - interval '7 days'`));
}
