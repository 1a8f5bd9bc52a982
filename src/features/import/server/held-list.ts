import { desc, eq, inArray } from 'drizzle-orm';
import { recordChange } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { heldLists } from '#server/schema/imports.ts';

export interface SentFile {
  /** Of the bytes. */
  digest: string;
  fileName: string;
  bytes: Uint8Array;
}

export interface HeldList extends Omit<SentFile, 'bytes'> {
  reasons: string[];
  heldAt: string;
}

/** Enough for prices, stock and costs, each in a file of its own. */
const MOST_HELD = 3;

/** The same file sent again stays the same held list. One too many pushes out the oldest. */
export async function holdList(
  tx: Transaction,
  { digest, fileName, bytes }: SentFile,
  reasons: string[],
  actor: Actor,
): Promise<void> {
  const kept = await tx
    .update(heldLists)
    .set({ reasons })
    .where(eq(heldLists.digest, digest))
    .returning({ digest: heldLists.digest });
  if (kept.length > 0) return;

  const oldest = tx
    .select({ digest: heldLists.digest })
    .from(heldLists)
    .orderBy(desc(heldLists.createdAt))
    .offset(MOST_HELD - 1);
  await tx.delete(heldLists).where(inArray(heldLists.digest, oldest));

  const base64 = Buffer.from(bytes).toString('base64');
  await tx.insert(heldLists).values({ digest, fileName, base64, reasons });
  const details = [{ label: 'Motivo', after: reasons.join(' ') }];
  await recordChange(tx, { actor, action: 'import.held', subject: { name: fileName }, details });
}

/** For one that a newer list has replaced. */
export async function dropHeldList(tx: Transaction, digest: string): Promise<void> {
  await tx.delete(heldLists).where(eq(heldLists.digest, digest));
}

/** Ends this list's wait and gives its name. Refuses a screen that shows one that no longer waits. */
export async function takeHeldList(tx: Transaction, digest: string): Promise<string> {
  const [taken] = await tx
    .delete(heldLists)
    .where(eq(heldLists.digest, digest))
    .returning({ fileName: heldLists.fileName });
  if (!taken) throw new ShopError('HELD_LIST_GONE');
  return taken.fileName;
}

export function discardHeldList(db: Database, digest: string, actor: Actor): Promise<void> {
  return db.transaction(async (tx) => {
    const name = await takeHeldList(tx, digest);
    await recordChange(tx, { actor, action: 'import.discarded', subject: { name } });
  });
}

/** The one that has waited longest. */
export async function readHeldList(db: Database): Promise<HeldList | null> {
  const { digest, fileName, reasons, createdAt } = heldLists;
  const [held] = await db
    .select({ digest, fileName, reasons, heldAt: createdAt })
    .from(heldLists)
    .orderBy(createdAt)
    .limit(1);
  return held ? { ...held, heldAt: held.heldAt.toISOString() } : null;
}

export async function readHeldFile(db: Database, digest: string): Promise<Uint8Array<ArrayBuffer>> {
  const [held] = await db.select().from(heldLists).where(eq(heldLists.digest, digest));
  if (!held) throw new ShopError('HELD_LIST_GONE');
  return Buffer.from(held.base64, 'base64');
}

export async function readHeldFiles(db: Database): Promise<Omit<SentFile, 'fileName'>[]> {
  const held = await db.select().from(heldLists);
  return held.map(({ digest, base64 }) => ({ digest, bytes: Buffer.from(base64, 'base64') }));
}
