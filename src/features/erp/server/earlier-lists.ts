import { and, desc, eq, isNotNull, ne, type SQL } from 'drizzle-orm';
import type { ImportRecord } from '#features/import/server/import-record.ts';
import type { Swing } from '#features/import/swings.ts';
import type { Database } from '#server/database/database.ts';
import { imports } from '#server/schema/imports.ts';
import { shareOf } from '../doubts.ts';

/** What the import history has to say about a list that has just come. */
interface Precedents {
  /** The ERP's newest import, if it was of these very bytes and still stands. */
  repeated: ImportRecord['outcome'];
  /** The owner undid the last import of these bytes. */
  wasUndone: boolean;
  usualRejectedShare: number;
}

const cameFromErp = and(isNotNull(imports.sentDigest), ne(imports.status, 'staging'));

/** When each of the ERP's lists that are still in the history went in, from the oldest. */
export async function readImportTimes(db: Database): Promise<Date[]> {
  const { appliedAt } = imports;
  const found = await db.select({ appliedAt }).from(imports).where(cameFromErp).orderBy(appliedAt);
  return found.flatMap((record) => record.appliedAt ?? []);
}

async function newestImport(db: Database, condition?: SQL): Promise<ImportRecord | undefined> {
  const [record] = await db
    .select()
    .from(imports)
    .where(and(cameFromErp, condition))
    .orderBy(desc(imports.appliedAt))
    .limit(1);
  return record as ImportRecord | undefined;
}

/** By the reader and by the catalogue, out of all the rows of the file. */
export function rejectedIn({
  rowCount,
  rejectedCount,
  outcome,
}: Pick<ImportRecord, 'rowCount' | 'rejectedCount' | 'outcome'>): Swing {
  return {
    count: rejectedCount + (outcome?.rejected.length ?? 0),
    outOf: rowCount + rejectedCount,
  };
}

export async function readPrecedents(db: Database, digest: string): Promise<Precedents> {
  const newest = await newestImport(db);
  const same = await newestImport(db, eq(imports.sentDigest, digest));
  const usual = await newestImport(db, eq(imports.status, 'applied'));
  return {
    repeated: same?.status === 'applied' && same.id === newest?.id ? same.outcome : null,
    wasUndone: same?.status === 'undone',
    usualRejectedShare: usual ? shareOf(rejectedIn(usual)) : 0,
  };
}
