import { and, desc, isNotNull, ne } from 'drizzle-orm';
import { isSameHeader } from '#features/import/server/choice-memory.ts';
import type { ImportRecord } from '#features/import/server/import-record.ts';
import type { Swing } from '#features/import/swings.ts';
import type { Database } from '#server/database/database.ts';
import { imports } from '#server/schema/imports.ts';
import { shareOf } from '../doubts.ts';

/** What the import history has to say about a list that has just come. */
interface Precedents {
  /** The ERP's newest import with this header, if it was of these very bytes and still stands. */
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

export async function readPrecedents(
  db: Database,
  digest: string,
  header: readonly string[],
): Promise<Precedents> {
  const found = await db.select().from(imports).where(cameFromErp).orderBy(desc(imports.appliedAt));
  const newestFirst = found as ImportRecord[];
  // An import whose header is not known may be of any list.
  const editions = newestFirst.filter(
    ({ lesson }) => !lesson || isSameHeader(lesson.header, header),
  );
  const same = newestFirst.find(({ sentDigest }) => sentDigest === digest);
  const usual = editions.find(({ status }) => status === 'applied');
  return {
    repeated: same?.status === 'applied' && same === editions[0] ? same.outcome : null,
    wasUndone: same?.status === 'undone',
    usualRejectedShare: usual ? shareOf(rejectedIn(usual)) : 0,
  };
}
