import { reservationFault } from '#features/inventory/reservation-fault.ts';
import { lockStock, readStock, type StockLevels } from '#features/inventory/server/stock-levels.ts';
import { canonicalUnit } from '#lib/units.ts';
import { inBatches, isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { ImportKind } from '../kinds.ts';
import type { LookAlike } from '../match-products.ts';
import { Notes } from '../reading/notes.ts';
import type { ProductRow } from '../reading/price-list.ts';
import { refusalOf, type RefusedRow } from '../rejections.ts';
import { identifyRows } from './identify-rows.ts';
import { dispatchedSinceCount } from './recent-dispatches.ts';
import { screenEdits } from './screen-edits.ts';

/** A file's rows, parted by whether the catalogue can take them, and what it had to say of them. */
export interface ScreenedRows {
  accepted: ProductRow[];
  rejected: RefusedRow[];
  lookAlikes: LookAlike[];
  warnings: string[];
  /** References of which goods have left since they were last counted. */
  dispatched: ReadonlySet<string>;
}

export interface Screening {
  /** Left out: a file. */
  kind?: ImportKind;
  rows: readonly ProductRow[];
  updatesLookAlikes: boolean;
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
function refuseReserved(unitChanges: readonly Match[], levels: StockLevels): RefusedRow[] {
  return unitChanges.flatMap(({ row, id, unit }) => {
    const { onHand = null, reserved = 0 } = levels.get(id) ?? {};
    const fault = reservationFault({ unit, stockOnHand: onHand, reserved }, row.changes);
    return fault ? refusalOf(row, fault.message) : [];
  });
}

async function screen(
  db: Database,
  { kind = 'file', rows: given, updatesLookAlikes }: Screening,
  levelsOf: (unitChanges: Match[], rows: ProductRow[]) => Promise<StockLevels>,
): Promise<ScreenedRows> {
  if (kind !== 'file')
    return {
      ...(await screenEdits(db, given)),
      rejected: [],
      lookAlikes: [],
      dispatched: new Set(),
    };

  const notes = new Notes();
  const { rows, rejected, lookAlikes } = await identifyRows(db, given, {
    updatesLookAlikes,
    notes,
  });
  const unitChanges = await findUnitChanges(db, rows);
  const reserved =
    unitChanges.length > 0 ? refuseReserved(unitChanges, await levelsOf(unitChanges, rows)) : [];
  const references = new Set(reserved.map(({ reference }) => reference));
  return {
    accepted: rows.filter(({ changes }) => !references.has(changes.reference)),
    rejected: [...rejected, ...reserved],
    lookAlikes,
    warnings: notes.toWarnings(),
    dispatched: await dispatchedSinceCount(db, rows),
  };
}

const idsOf = (matches: readonly Match[]): string[] => matches.map(({ id }) => id);

/** As things stand now. Takes no lock. */
export function screenRows(db: Database, screening: Screening): Promise<ScreenedRows> {
  return screen(db, screening, (unitChanges) => readStock(db, idsOf(unitChanges)));
}

/** Keeps orders from changing the answer until the transaction ends. Hold the catalogue's lock. */
export function screenRowsLocked(tx: Transaction, screening: Screening): Promise<ScreenedRows> {
  return screen(tx, screening, async (unitChanges, rows) => {
    // Stock is locked all at once, so the products that the file goes on to count are taken now too.
    const counts = rows.filter(({ changes }) => changes.stockOnHand !== undefined);
    return lockStock(tx, idsOf([...unitChanges, ...(await matchRows(tx, counts))]));
  });
}
