import { eq, sql } from 'drizzle-orm';
import { COMMAND_LINE, type Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { families } from '#server/schema/catalog.ts';
import { importChunks, imports } from '#server/schema/imports.ts';
import type { NewImport } from '../contracts.ts';
import { IMPORT_KINDS } from '../kinds.ts';
import type { ProductRow } from '../reading/price-list.ts';
import { auditImport, outcomeDetails } from './audit-import.ts';
import { rememberChoices } from './choice-memory.ts';
import { takeHeldList } from './held-list.ts';
import { createImport, readImport, type ImportRecord } from './import-record.ts';
import {
  categoriesAdded,
  describeEffects,
  previewRows,
  readCategoryNames,
  type ImportPreview,
} from './preview-rows.ts';
import { forgetOldImports } from './retention.ts';
import { saveRows } from './save-rows.ts';
import { screenRowsLocked } from './screen-rows.ts';
import { readStagedRows } from './staging.ts';

export interface Application {
  /** False: the catalogue has changed since the approved preview, and `preview` replaces it. */
  isApplied: boolean;
  preview: ImportPreview;
}

/** Carries the new preview out of the transaction that it rolls back. */
class OutdatedPreview extends Error {
  readonly preview: ImportPreview;

  constructor(preview: ImportPreview) {
    super('The catalogue has changed since the preview.');
    this.preview = preview;
  }
}

/** Writes the rows with their journal, history and audit. Hold the catalogue's lock. */
export async function applyRows(
  tx: Transaction,
  record: ImportRecord,
  rows: readonly ProductRow[],
  actor: Actor,
): Promise<ImportPreview> {
  const known = await readCategoryNames(tx);
  const knownFamilies = new Set((await tx.select().from(families)).map(({ id }) => id));
  const screened = await screenRowsLocked(tx, { ...record, rows });
  const effects = await saveRows(tx, record, screened.accepted, actor);
  const outcome = describeEffects(screened, effects, known);
  const newCategoryIds = [...categoriesAdded(screened.accepted, effects, known).keys()];
  const familyIds = new Set(effects.flatMap(({ after }) => after.familyId ?? []));
  const newFamilyIds = [...familyIds].filter((id) => !knownFamilies.has(id));

  await tx
    .update(imports)
    .set({
      status: 'applied',
      appliedAt: sql`now()`,
      outcome,
      newCategoryIds,
      newFamilyIds,
    })
    .where(eq(imports.id, record.id));
  await tx.delete(importChunks).where(eq(importChunks.importId, record.id));
  if (record.lesson) await rememberChoices(tx, record.lesson);
  await auditImport(tx, record, {
    actor,
    action: IMPORT_KINDS[record.kind].applied,
    details: outcomeDetails(outcome),
  });
  return outcome;
}

export async function previewStaged(db: Database, id: string): Promise<ImportPreview> {
  const record = await readImport(db, id);
  return record.outcome ?? previewRows(db, { ...record, rows: await readStagedRows(db, record) });
}

/** The first answer, for a request that comes again. Undefined: it has not been applied. */
export function repeatOf({ status, outcome }: ImportRecord): Application | undefined {
  if (status === 'undone') throw new ShopError('IMPORT_NOT_APPLIED');
  return outcome ? { isApplied: true, preview: outcome } : undefined;
}

/** All or nothing, and only if it does what was previewed. A second call gets the first's answer. */
export async function applyStaged(
  db: Database,
  id: string,
  fingerprint: string,
  actor: Actor,
): Promise<Application> {
  const record = await readImport(db, id);
  try {
    // Read before the lock is taken: staged rows never change.
    const rows = await readStagedRows(db, record);
    return await db.transaction(async (tx) => {
      await takeLock(tx, 'catalog');
      const repeat = repeatOf(await readImport(tx, id));
      if (repeat) return repeat;
      if (record.sentDigest) await takeHeldList(tx, record.sentDigest);
      const preview = await applyRows(tx, record, rows, actor);
      if (preview.fingerprint !== fingerprint) throw new OutdatedPreview(preview);
      return { isApplied: true, preview };
    });
  } catch (error) {
    if (error instanceof OutdatedPreview) return { isApplied: false, preview: error.preview };
    // Applying clears the staged rows, so to a repeat they look incomplete.
    const repeat = error instanceof ShopError && repeatOf(await readImport(db, id));
    if (repeat) return repeat;
    throw error;
  }
}

/** For the command line, which has every row at hand and so stages none. */
export async function applyAtOnce(
  db: Database,
  file: NewImport,
  rows: readonly ProductRow[],
): Promise<ImportPreview> {
  await forgetOldImports(db);
  return db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    return applyRows(tx, await createImport(tx, file, COMMAND_LINE), rows, COMMAND_LINE);
  });
}
