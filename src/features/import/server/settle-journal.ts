import { and, eq, gt, ne, sql } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { importJournal, imports } from '#server/schema/imports.ts';
import { bequeath, type Estate } from '../bequeath.ts';
import { mergeEntries, type JournalEntry } from '../journal.ts';
import type { ImportRecord } from './import-record.ts';

/** What is left for an undo to take back. */
export interface Settlement {
  /** By product id. */
  estates: Map<string, Estate>;
  newCategoryIds: Set<string>;
  newFamilyIds: Set<string>;
}

/** Takes out of `ids`, and returns, those that these entries would go back to or away from. */
function claim(ids: Set<string>, entries: readonly JournalEntry[]): string[] {
  const values = entries.flatMap(({ before, after }) => [before ?? {}, after]);
  return values
    .flatMap(({ categoryId, subcategoryId, familyId }) => [categoryId, subcategoryId, familyId])
    .flatMap((id) => (id && ids.delete(id) ? id : []));
}

/** A page of a later import's journal, and what that import was and made. */
type LaterPage = { id: number } & Pick<ImportRecord, 'kind' | 'newCategoryIds' | 'newFamilyIds'>;

async function passOnTo(tx: Transaction, heir: LaterPage, settlement: Settlement): Promise<void> {
  const isPage = eq(importJournal.id, heir.id);
  const [page] = await tx.select().from(importJournal).where(isPage);
  if (!page) return;
  const stored = page.entries as JournalEntry[];
  const entries = stored.map((entry) => {
    const held = settlement.estates.get(entry.productId);
    if (!held) return entry;
    const { estate, later } = bequeath(held, entry, heir.kind);
    settlement.estates.set(entry.productId, estate);
    return later;
  });
  if (entries.some((entry, at) => entry !== stored[at]))
    await tx.update(importJournal).set({ entries }).where(isPage);

  for (const made of ['newCategoryIds', 'newFamilyIds'] as const) {
    const ids = claim(settlement[made], entries);
    // What a tidying made, or built on, goes too if removing the products leaves it empty.
    if (heir.kind === 'tidy') for (const id of [...ids, ...heir[made]]) settlement[made].add(id);
    if (ids.length === 0) continue;
    await tx
      .update(imports)
      .set({ [made]: sql`${imports[made]} || ${sql.param(ids)}::uuid[]` })
      .where(eq(imports.id, page.importId));
  }
}

/** Reads an import's journal, and passes on to later imports what they have built on. */
export async function settleJournal(tx: Transaction, record: ImportRecord): Promise<Settlement> {
  const { id, importId } = importJournal;
  const pages = await tx.select().from(importJournal).where(eq(importId, record.id)).orderBy(id);
  const [first] = pages;
  if (!first) throw new ShopError('NOTHING_TO_UNDO');
  const entries = mergeEntries(pages.flatMap((page) => page.entries as JournalEntry[]));
  const settlement: Settlement = {
    estates: new Map(entries.map((entry) => [entry.productId, { entry, passedOn: [] }])),
    newCategoryIds: new Set(record.newCategoryIds),
    newFamilyIds: new Set(record.newFamilyIds),
  };

  // A page at a time: the later imports may hold a million entries between them.
  const { kind, newCategoryIds, newFamilyIds } = imports;
  const later = await tx
    .select({ id, kind, newCategoryIds, newFamilyIds })
    .from(importJournal)
    .innerJoin(imports, eq(imports.id, importId))
    .where(and(gt(id, first.id), ne(importId, record.id)))
    .orderBy(id);
  for (const page of later) await passOnTo(tx, page, settlement);
  return settlement;
}
