import { eq } from 'drizzle-orm';
import { listed } from '#features/audit/details.ts';
import type { ProductChanges } from '#features/catalog/product-changes.ts';
import { dropEmptyCategories } from '#features/catalog/server/drop-empty-categories.ts';
import { dropEmptyFamilies } from '#features/catalog/server/families.ts';
import { removeProducts } from '#features/catalog/server/remove-products.ts';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { ShopError } from '#server/errors.ts';
import { importJournal, imports } from '#server/schema/imports.ts';
import { IMPORT_KINDS } from '../kinds.ts';
import type { Values } from '../product-values.ts';
import { reversalOf, whyPassedOn, type KeptProduct, type UndoReport } from '../undo-rules.ts';
import { auditImport } from './audit-import.ts';
import { readImport, type ImportRecord } from './import-record.ts';
import { readCategoryNames } from './preview-rows.ts';
import { readFilingCheck, readPresent } from './read-present.ts';
import { settleJournal, type Settlement } from './settle-journal.ts';

/** As many as one reply can carry. */
const KEPT_NAMED = 5_000;

interface UndoPlan {
  restores: ProductChanges[];
  /** By product id. */
  removals: Map<string, Omit<KeptProduct, 'reason'>>;
  kept: KeptProduct[];
}

function changesRestoring(
  reference: string,
  { categoryId, subcategoryId = null, ...values }: Values,
): ProductChanges {
  return {
    reference,
    ...values,
    filing: categoryId === undefined ? undefined : { categoryId, subcategoryId },
  };
}

async function planUndo(
  tx: Transaction,
  { appliedAt, createdAt }: ImportRecord,
  { estates }: Settlement,
): Promise<UndoPlan> {
  const entries = [...estates.values()].flatMap(({ entry }) => entry ?? []);
  // A sale must not slip in between judging a product's stock or unit and taking it back.
  await lockStock(
    tx,
    entries.flatMap(({ productId, after }) =>
      'stockOnHand' in after || 'unit' in after ? productId : [],
    ),
  );
  const present = await readPresent(tx, [...estates.keys()], appliedAt ?? createdAt);
  const canBeFiled = await readFilingCheck(tx);

  const plan: UndoPlan = { restores: [], removals: new Map(), kept: [] };
  for (const [id, { entry, passedOn }] of estates) {
    const product = present.get(id);
    if (!product) continue;
    const { reference, name } = product;
    const {
      remove,
      restore = {},
      reason: own,
    } = entry ? reversalOf(entry, product, canBeFiled) : {};
    if (remove) plan.removals.set(id, { reference, name });
    if (Object.keys(restore).length > 0) plan.restores.push(changesRestoring(reference, restore));
    const reason = [passedOn.length > 0 && whyPassedOn(passedOn), own].filter(Boolean).join(' ');
    if (reason) plan.kept.push({ reference, name, reason });
  }
  return plan;
}

async function reverse(tx: Transaction, record: ImportRecord, actor: Actor): Promise<UndoReport> {
  const settlement = await settleJournal(tx, record);
  const { restores, removals, kept } = await planUndo(tx, record, settlement);
  await saveProductsWithStock(tx, restores, {
    actor,
    note: `Importação de ${record.fileName ?? 'fotos'} desfeita`,
    keepsDemo: record.kind !== 'file',
  });

  const { deleted, archived } = await removeProducts(tx, [...removals.keys()]);
  for (const product of archived.flatMap((id) => removals.get(id) ?? [])) {
    kept.push({ ...product, reason: 'Foi desativado, pois acaba de entrar em um pedido.' });
  }

  const categoriesBefore = (await readCategoryNames(tx)).size;
  const { newCategoryIds, newFamilyIds } = settlement;
  if (newCategoryIds.size > 0) await dropEmptyCategories(tx, [...newCategoryIds]);
  await dropEmptyFamilies(tx, [...newFamilyIds]);
  return {
    restored: restores.length,
    removed: deleted.length,
    removedCategories: categoriesBefore - (await readCategoryNames(tx)).size,
    keptCount: kept.length,
    kept: kept.slice(0, KEPT_NAMED),
  };
}

/** All or nothing. A second call changes nothing, and gets the first's report. */
export async function undoImport(db: Database, id: string, actor: Actor): Promise<UndoReport> {
  return db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    const record = await readImport(tx, id);
    if (record.undoReport) return record.undoReport;
    if (record.status !== 'applied') throw new ShopError('IMPORT_NOT_APPLIED');

    const undoReport = await reverse(tx, record, actor);
    await tx.update(imports).set({ status: 'undone', undoReport }).where(eq(imports.id, id));
    await tx.delete(importJournal).where(eq(importJournal.importId, id));
    const details = listed({
      'Produtos restaurados': undoReport.restored,
      'Produtos removidos': undoReport.removed,
      'Produtos mantidos': undoReport.keptCount,
    });
    await auditImport(tx, record, { actor, action: IMPORT_KINDS[record.kind].undone, details });
    return undoReport;
  });
}
