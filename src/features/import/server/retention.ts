import { and, desc, eq, gt, ne, notInArray, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { importJournal, imports } from '#server/schema/imports.ts';
import {
  IMPORTS_IN_HISTORY,
  STAGING_HOURS,
  STAGINGS_KEPT,
  UNDO_DAYS,
  UNDOABLE_IMPORTS,
} from '../retention.ts';

const isWithin = (hours: number): SQL =>
  gt(imports.createdAt, sql`now() - make_interval(hours => ${hours})`);

function latest(db: Database, count: number, ...conditions: SQL[]): SQLWrapper {
  return db
    .select({ id: imports.id })
    .from(imports)
    .where(and(...conditions))
    .orderBy(desc(imports.createdAt))
    .limit(count);
}

export async function forgetOldImports(db: Database): Promise<void> {
  const isStaging = eq(imports.status, 'staging');
  const isHistory = ne(imports.status, 'staging');
  const stagings = latest(db, STAGINGS_KEPT, isStaging, isWithin(STAGING_HOURS));
  const history = latest(db, IMPORTS_IN_HISTORY, isHistory);
  const undoable = latest(db, UNDOABLE_IMPORTS, isHistory, isWithin(UNDO_DAYS * 24));

  await db
    .delete(imports)
    .where(and(notInArray(imports.id, stagings), notInArray(imports.id, history)));
  await db.delete(importJournal).where(notInArray(importJournal.importId, undoable));
}
