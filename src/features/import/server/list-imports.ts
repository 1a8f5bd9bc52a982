import { desc, eq, exists, ne } from 'drizzle-orm';
import type { Database } from '#server/database/database.ts';
import { apiKeys } from '#server/schema/erp.ts';
import { importJournal, imports } from '#server/schema/imports.ts';
import { users } from '#server/schema/users.ts';
import type { ImportKind } from '../kinds.ts';
import { IMPORTS_IN_HISTORY } from '../retention.ts';
import type { ImportRecord } from './import-record.ts';

export interface PastImport {
  id: string;
  kind: ImportKind;
  /** Null: photos alone. Where there is no file, what was done. */
  fileName: string | null;
  /** Null: an API key or, with no `keyName` either, the command line. */
  actorEmail: string | null;
  keyName: string | null;
  appliedAt: string;
  created: number;
  updated: number;
  unchanged: number;
  rejected: number;
  photos: number;
  /** Not once it is old or undone, nor when it changed nothing. */
  canUndo: boolean;
  isUndone: boolean;
}

/** Newest first. */
export async function listImports(db: Database): Promise<PastImport[]> {
  const journal = db
    .select({ id: importJournal.id })
    .from(importJournal)
    .where(eq(importJournal.importId, imports.id));
  const { id, fileName, status, outcome, appliedAt, createdAt, rejectedCount, photoCount } =
    imports;
  const rows = await db
    .select({
      shown: { id, kind: imports.kind, fileName, photos: photoCount },
      record: { status, outcome, appliedAt, createdAt, rejectedCount },
      actorEmail: users.email,
      keyName: apiKeys.name,
      canUndo: exists(journal).mapWith(Boolean),
    })
    .from(imports)
    .leftJoin(users, eq(users.id, imports.actorId))
    .leftJoin(apiKeys, eq(apiKeys.id, imports.actorId))
    .where(ne(status, 'staging'))
    .orderBy(desc(appliedAt))
    .limit(IMPORTS_IN_HISTORY);

  return rows.map(({ shown, record, ...facts }) => {
    const {
      created = 0,
      updated = 0,
      unchanged = 0,
      rejected = [],
    } = (record.outcome as ImportRecord['outcome']) ?? {};
    return {
      ...shown,
      ...facts,
      created,
      updated,
      unchanged,
      rejected: record.rejectedCount + rejected.length,
      appliedAt: (record.appliedAt ?? record.createdAt).toISOString(),
      isUndone: record.status === 'undone',
    };
  });
}
