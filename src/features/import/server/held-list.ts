import { eq, ne } from 'drizzle-orm';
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

/** Takes the place of any other. The same file sent again stays the same held list. */
export async function holdList(
  tx: Transaction,
  { digest, fileName, bytes }: SentFile,
  reasons: string[],
  actor: Actor,
): Promise<void> {
  await tx.delete(heldLists).where(ne(heldLists.digest, digest));
  const kept = await tx.update(heldLists).set({ reasons }).returning({ digest: heldLists.digest });
  if (kept.length > 0) return;

  const base64 = Buffer.from(bytes).toString('base64');
  await tx.insert(heldLists).values({ digest, fileName, base64, reasons });
  const details = [{ label: 'Motivo', after: reasons.join(' ') }];
  await recordChange(tx, { actor, action: 'import.held', subject: { name: fileName }, details });
}

/** For a newer list that needs no approval. */
export async function dropHeldList(tx: Transaction): Promise<void> {
  await tx.delete(heldLists);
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

export async function readHeldList(db: Database): Promise<HeldList | null> {
  const { digest, fileName, reasons, createdAt } = heldLists;
  const [held] = await db.select({ digest, fileName, reasons, heldAt: createdAt }).from(heldLists);
  return held ? { ...held, heldAt: held.heldAt.toISOString() } : null;
}

export async function readHeldFile(db: Database, digest: string): Promise<Uint8Array<ArrayBuffer>> {
  const [held] = await db.select().from(heldLists).where(eq(heldLists.digest, digest));
  if (!held) throw new ShopError('HELD_LIST_GONE');
  return Buffer.from(held.base64, 'base64');
}
