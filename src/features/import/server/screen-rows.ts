import { reservationFault } from '#features/inventory/reservation-fault.ts';
import { lockStock, readStock, type StockLevels } from '#features/inventory/server/stock-levels.ts';
import { canonicalUnit } from '#lib/units.ts';
import { inBatches, isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { ProductRow } from '../reading/price-list.ts';
import type { RefusedRow } from '../rejections.ts';

/** A file's rows, parted by whether the catalogue can take them. */
export interface ScreenedRows {
  accepted: ProductRow[];
  rejected: RefusedRow[];
}

/** A row, and the product that it would change. */
interface Match {
  row: ProductRow;
  id: string;
  unit: string;
}

async function matchRows(db: Database, rows: readonly ProductRow[]): Promise<Match[]> {
  const { id, reference, unit } = products;
  const matches: Match[] = [];
  for (const batch of inBatches(rows)) {
    const references = batch.map(({ changes }) => changes.reference);
    const found = await db
      .select({ id, reference, unit })
      .from(products)
      .where(isAnyOf(reference, references));
    const stored = new Map(found.map((product) => [product.reference, product]));
    for (const row of batch) {
      const product = stored.get(row.changes.reference);
      if (product) matches.push({ row, id: product.id, unit: product.unit });
    }
  }
  return matches;
}

async function findUnitChanges(db: Database, rows: readonly ProductRow[]): Promise<Match[]> {
  const withUnit = rows.filter(({ changes }) => changes.unit);
  return (await matchRows(db, withUnit)).filter(
    ({ row, unit }) => canonicalUnit(row.changes.unit ?? unit) !== unit,
  );
}

/** A row is rejected whole: its price and its count are in the new unit too. */
function screen(
  rows: readonly ProductRow[],
  unitChanges: readonly Match[],
  levels: StockLevels,
): ScreenedRows {
  const rejected = unitChanges.flatMap(({ row: { line, sheet, changes }, id, unit }) => {
    const { onHand = null, reserved = 0 } = levels.get(id) ?? {};
    const fault = reservationFault({ unit, stockOnHand: onHand, reserved }, changes);
    return fault ? { line, sheet, reference: changes.reference, reason: fault.message } : [];
  });
  const references = new Set(rejected.map(({ reference }) => reference));
  return { accepted: rows.filter(({ changes }) => !references.has(changes.reference)), rejected };
}

const idsOf = (matches: readonly Match[]): string[] => matches.map(({ id }) => id);

/** As things stand now. Takes no lock. */
export async function screenRows(db: Database, rows: readonly ProductRow[]): Promise<ScreenedRows> {
  const unitChanges = await findUnitChanges(db, rows);
  return screen(rows, unitChanges, await readStock(db, idsOf(unitChanges)));
}

/** Keeps orders from changing the answer until the transaction ends. Hold the catalogue's lock. */
export async function screenRowsLocked(
  tx: Transaction,
  rows: readonly ProductRow[],
): Promise<ScreenedRows> {
  const unitChanges = await findUnitChanges(tx, rows);
  if (unitChanges.length === 0) return { accepted: [...rows], rejected: [] };

  // Stock is locked all at once, so the products that the file goes on to count are taken now too.
  const counts = rows.filter(({ changes }) => changes.stockOnHand !== undefined);
  const levels = await lockStock(tx, idsOf([...unitChanges, ...(await matchRows(tx, counts))]));
  return screen(rows, unitChanges, levels);
}
