import { eq } from 'drizzle-orm';
import { storedActor, type Actor } from '#server/actor.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { imports } from '#server/schema/imports.ts';
import type { Lesson, NewImport } from '../contracts.ts';
import type { UndoReport } from '../undo-rules.ts';
import type { ImportPreview } from './preview-rows.ts';

/** The schema sits below the features, and so cannot name the shapes that its JSON holds. */
export type ImportRecord = Omit<
  typeof imports.$inferSelect,
  'lesson' | 'outcome' | 'undoReport'
> & {
  lesson: Lesson | null;
  outcome: ImportPreview | null;
  undoReport: UndoReport | null;
};

export type Announcement = NewImport & Partial<Pick<ImportRecord, 'id' | 'kind'>>;

export async function createImport(
  db: Database,
  file: Announcement,
  actor: Actor,
): Promise<ImportRecord> {
  return onlyRow(
    await db
      .insert(imports)
      .values({ ...file, ...storedActor(actor) })
      .returning(),
  ) as ImportRecord;
}

/** Only a holder of the catalogue's lock changes an import's status, so that lock guards it too. */
export async function readImport(db: Database, id: string): Promise<ImportRecord> {
  const [record] = await db.select().from(imports).where(eq(imports.id, id));
  if (!record) throw new ShopError('IMPORT_NOT_FOUND');
  return record as ImportRecord;
}
