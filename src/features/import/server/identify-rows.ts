import { count } from 'drizzle-orm';
import { findFamilies } from '#features/catalog/server/families.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { joinFamilies, type Relatives } from '../join-families.ts';
import { matchProducts, type MatchedRows } from '../match-products.ts';
import type { Notes } from '../reading/notes.ts';
import type { ProductRow } from '../reading/price-list.ts';

const referencesOf = (rows: readonly ProductRow[]): string[] =>
  rows.map(({ changes }) => changes.reference);

/** The whole catalogue is read only for a file with a reference that it lacks. */
export async function matchToCatalogue(
  db: Database,
  rows: readonly ProductRow[],
  options: { updatesLookAlikes: boolean; notes: Notes },
): Promise<MatchedRows> {
  const { reference, name, barcode, isActive } = products;
  const { known } = onlyRow(
    await db
      .select({ known: count() })
      .from(products)
      .where(isAnyOf(reference, referencesOf(rows))),
  );
  if (known === rows.length) return { rows: [...rows], rejected: [], lookAlikes: [] };
  const catalogue = await db
    .select({ reference, name, barcode, isActive })
    .from(products)
    .orderBy(reference);
  return matchProducts(rows, catalogue, options);
}

async function readRelatives(db: Database, rows: readonly ProductRow[]): Promise<Relatives> {
  const parents = [...new Set(rows.flatMap(({ variant }) => variant?.family ?? []))];
  const families = await findFamilies(db, [...parents, ...referencesOf(rows)]);
  const related = rows.filter(({ variant, changes }) => variant ?? families.has(changes.reference));
  const { reference, name, isActive, familyId } = products;
  const found = await db
    .select({ reference, name, isActive, familyId })
    .from(products)
    .where(isAnyOf(reference, [...parents, ...referencesOf(related)]));
  return { families, products: new Map(found.map((product) => [product.reference, product])) };
}

/** Which product each row is about, and which family. */
export async function identifyRows(
  db: Database,
  rows: readonly ProductRow[],
  options: { updatesLookAlikes: boolean; notes: Notes },
): Promise<MatchedRows> {
  const matched = await matchToCatalogue(db, rows, options);
  const joined = joinFamilies(matched.rows, await readRelatives(db, matched.rows), options.notes);
  return { ...matched, rows: joined.rows, rejected: [...matched.rejected, ...joined.rejected] };
}
