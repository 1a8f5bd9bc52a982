import { ALL_ASPECTS, valuesOf, type RowEffect, type Values } from './product-values.ts';

/** What an import did to one product. */
export interface JournalEntry {
  productId: string;
  /** Null: the import created it. */
  before: Values | null;
  after: Values;
}

export function journalEntryOf({ before, after, changed }: RowEffect): JournalEntry {
  return {
    productId: after.id,
    before: before && valuesOf(before, changed),
    after: valuesOf(after, before ? changed : ALL_ASPECTS),
  };
}

/** Photos follow the file, so a product may have several entries: from the first to the last. */
export function mergeEntries(entries: readonly JournalEntry[]): JournalEntry[] {
  const merged = new Map<string, JournalEntry>();
  for (const entry of entries) {
    const first = merged.get(entry.productId);
    merged.set(
      entry.productId,
      first
        ? {
            ...first,
            before: first.before && { ...entry.before, ...first.before },
            after: { ...first.after, ...entry.after },
          }
        : entry,
    );
  }
  return [...merged.values()];
}
