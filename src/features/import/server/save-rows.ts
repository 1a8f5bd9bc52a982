import { sql } from 'drizzle-orm';
import { saveProductsWithStock } from '#features/catalog/server/save-products-with-stock.ts';
import type { Actor } from '#server/actor.ts';
import { insertInBulk, writeInBatches } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { importJournal, namelessProducts } from '#server/schema/imports.ts';
import { journalEntryOf } from '../journal.ts';
import type { RowEffect } from '../product-values.ts';
import type { ProductRow } from '../reading/price-list.ts';
import type { ImportRecord } from './import-record.ts';
import { changesFor, effectOf } from './plan-rows.ts';

/** Writes the rows, and the journal that can undo them. Hold the catalogue's lock. */
export async function saveRows(
  tx: Transaction,
  { id: importId, kind, fileName }: ImportRecord,
  rows: readonly ProductRow[],
  actor: Actor,
): Promise<RowEffect[]> {
  const authorship = {
    actor,
    note: `Importação de ${fileName ?? 'fotos'}`,
    keepsDemo: kind !== 'file',
  };
  const saved = await saveProductsWithStock(tx, await changesFor(tx, rows), authorship);
  const effects = saved.map(effectOf);

  const changed = effects.filter(({ outcome }) => outcome !== 'unchanged');
  await writeInBatches(tx, changed, (batch) => {
    const entries = JSON.stringify(batch.map(journalEntryOf));
    return sql`insert into ${importJournal} (import_id, entries) values (${importId}, ${entries}::text::json)`;
  });
  const nameless = effects.filter(({ before }, at) => {
    const { name, isActive } = rows[at]?.changes ?? {};
    return !before && name === undefined && isActive !== false;
  });
  await insertInBulk(
    tx,
    namelessProducts,
    nameless.map(({ after }) => ({ productId: after.id })),
  );
  return effects;
}
