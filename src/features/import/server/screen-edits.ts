import { getTableColumns } from 'drizzle-orm';
import type { ProductRecord } from '#features/catalog/product-record.ts';
import { isSameValue } from '#lib/edits.ts';
import { inBatches, isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { families, products } from '#server/schema/catalog.ts';
import { Notes } from '../reading/notes.ts';
import type { ProductRow } from '../reading/price-list.ts';
import { readFilingCheck } from './read-present.ts';

const CHANGED = 'Produto que mudou depois da prévia e fica como está';
const HOMELESS =
  'Produto que fica como está, pois a categoria ou a família escolhida não existe mais';

const { searchTerms: _terms, searchText: _text, ...columns } = getTableColumns(products);

function stillHolds(seen: ProductRow['seen'] = {}, product: Partial<ProductRecord>): boolean {
  const fields = Object.keys(seen) as (keyof ProductRecord)[];
  return fields.every((field) => isSameValue(seen[field], product[field]));
}

/** Rows that come from no file: they create nothing, and overwrite nothing that was done since. */
export async function screenEdits(
  db: Database,
  rows: readonly ProductRow[],
): Promise<{ accepted: ProductRow[]; warnings: string[] }> {
  const canBeFiled = await readFilingCheck(db);
  const familyIds = new Set(
    (await db.select({ id: families.id }).from(families)).map(({ id }) => id),
  );
  const hasHome = ({ filing, familyId, newFamilyName }: ProductRow['changes']): boolean =>
    canBeFiled(filing ?? {}) &&
    (!familyId || newFamilyName !== undefined || familyIds.has(familyId));
  const notes = new Notes();
  const accepted: ProductRow[] = [];
  for (const batch of inBatches(rows)) {
    const references = batch.map(({ changes }) => changes.reference);
    const found = await db
      .select(columns)
      .from(products)
      .where(isAnyOf(products.reference, references));
    const stored = new Map(found.map((product) => [product.reference, product]));
    for (const row of batch) {
      const product = stored.get(row.changes.reference);
      if (!product || !stillHolds(row.seen, product)) notes.add(CHANGED, row);
      else if (!hasHome(row.changes)) notes.add(HOMELESS, row);
      else accepted.push(row);
    }
  }
  return { accepted, warnings: notes.toWarnings() };
}
