import { eq } from 'drizzle-orm';
import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { importChunks } from '#server/schema/imports.ts';
import { inChunks } from '../chunks.ts';
import type { Chunk } from '../contracts.ts';
import type { ImportKind } from '../kinds.ts';
import type { ProductRow } from '../reading/price-list.ts';
import { createImport, readImport, type Announcement, type ImportRecord } from './import-record.ts';
import { forgetOldImports } from './retention.ts';

export async function startStaging(
  db: Database,
  file: Announcement,
  actor: Actor,
): Promise<{ id: string }> {
  const { id } = await createImport(db, file, actor);
  await forgetOldImports(db);
  return { id };
}

/** Stages rows that the server worked out itself. They are previewed and applied as a file's are. */
export function stageEdits(
  db: Database,
  { kind, title, rows }: { kind: ImportKind; title: string; rows: readonly ProductRow[] },
  actor: Actor,
): Promise<{ id: string }> {
  return db.transaction(async (tx) => {
    const announcement = { kind, fileName: title, rowCount: rows.length, rejectedCount: 0 };
    const { id } = await startStaging(tx, announcement, actor);
    for (const [position, chunk] of [...inChunks(rows)].entries())
      await tx.insert(importChunks).values({ importId: id, position, rows: chunk });
    return { id };
  });
}

/** The first arrival of a chunk stands, so resending is harmless and a preview's rows are final. */
export async function stageChunk(db: Database, importId: string, chunk: Chunk): Promise<void> {
  const { status } = await readImport(db, importId);
  if (status !== 'staging') return;
  await db
    .insert(importChunks)
    .values({ importId, ...chunk })
    .onConflictDoNothing();
}

/** Refuses anything but the whole file as it was announced, with no reference twice. */
export async function readStagedRows(
  db: Database,
  { id, rowCount }: ImportRecord,
): Promise<ProductRow[]> {
  const chunks = await db
    .select()
    .from(importChunks)
    .where(eq(importChunks.importId, id))
    .orderBy(importChunks.position);
  const rows = chunks.flatMap((chunk) => chunk.rows as ProductRow[]);
  if (rows.length !== rowCount || chunks.some(({ position }, at) => position !== at)) {
    throw new ShopError('IMPORT_INCOMPLETE');
  }
  if (new Set(rows.map(({ changes }) => changes.reference)).size < rows.length) {
    throw new ShopError('INVALID_INPUT', {
      message: 'Uma referência foi enviada mais de uma vez.',
    });
  }
  return rows;
}
