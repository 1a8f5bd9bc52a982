import type { ProductChanges } from '#features/catalog/product-changes.ts';
import {
  planProductsWithStock,
  saveProductsWithStock,
} from '#features/inventory/server/save-products-with-stock.ts';
import { inBatches, isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import { outcomeOf, type ImportOutcome } from '../import-outcome.ts';
import type { ProductRow } from '../reading/price-list.ts';
import { reconcile } from '../reconcile.ts';

async function changesFor(db: Database, rows: readonly ProductRow[]): Promise<ProductChanges[]> {
  const { reference, name, description, brand } = products;
  const changes: ProductChanges[] = [];
  for (const batch of inBatches(rows.map((row) => row.changes))) {
    const references = batch.map((each) => each.reference);
    const found = await db
      .select({ reference, name, description, brand })
      .from(products)
      .where(isAnyOf(reference, references));
    const stored = new Map(found.map((product) => [product.reference, product]));
    changes.push(...batch.map((each) => reconcile(each, stored.get(each.reference))));
  }
  return changes;
}

/** What `applyImport` would answer, from the same plan. Writes nothing. */
export async function previewImport(
  db: Database,
  rows: readonly ProductRow[],
): Promise<ImportOutcome> {
  return outcomeOf(rows, await planProductsWithStock(db, await changesFor(db, rows)));
}

/** All or nothing, with its transaction. No reference may appear twice, as the reader ensures. */
export async function applyImport(
  tx: Transaction,
  rows: readonly ProductRow[],
  { fileName, actorId }: { fileName: string; actorId?: string },
): Promise<ImportOutcome> {
  await takeLock(tx, 'catalog');
  const authorship = { actorId, note: `Importação de ${fileName}` };
  return outcomeOf(rows, await saveProductsWithStock(tx, await changesFor(tx, rows), authorship));
}
