import { ne, sql, type SQL } from 'drizzle-orm';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { writeInBatches } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import {
  ANALYSER_VERSION,
  searchDocumentOf,
  searchTextOf,
  type Searchable,
} from '../search-document.ts';
import { forgetWords, rememberWords } from './catalog-words.ts';

interface SearchColumns {
  searchTerms: string;
  nameLength: number;
  searchVersion: number;
}

/** Writes the rows in batches, with their search columns, and remembers their words. */
export async function writeWithSearchColumns<Row extends Searchable>(
  tx: Transaction,
  rows: readonly Row[],
  statementFor: (batch: (Row & SearchColumns)[]) => SQL,
): Promise<void> {
  const allWords = new Set<string>();
  function analysed(row: Row): Row & SearchColumns {
    const { terms, nameLength, words } = searchDocumentOf(row);
    for (const word of words) allWords.add(word);
    return { ...row, searchTerms: terms, nameLength, searchVersion: ANALYSER_VERSION };
  }

  await writeInBatches(tx, rows, (batch) => statementFor(batch.map(analysed)));
  await rememberWords(tx, allWords);
}

/** Before many writes: the indexes then file their new entries in a few large batches. */
export async function deferSearchIndexes(tx: Transaction): Promise<void> {
  await tx.execute(sql`
    select set_config('gin_pending_list_limit', '32MB', true), set_config('work_mem', '32MB', true)`);
}

/**
 * After many writes. New entries wait in a list that every search reads from end to end until a
 * vacuum files them, and the embedded database never runs one.
 */
export async function settleSearchIndexes(tx: Transaction): Promise<void> {
  await tx.execute(sql`
    select gin_clean_pending_list('products_search'), gin_clean_pending_list('products_by_terms')`);
}

/** Analyses the catalogue again if another version of the analyser read any of it. */
export async function refreshSearchIndex(db: Database): Promise<void> {
  const { id, name, displayName, description, reference, brand, barcode } = products;
  const { categoryId, subcategoryId } = products;
  const isOutdated = ne(products.searchVersion, ANALYSER_VERSION);
  const outdated = await db.select({ id }).from(products).where(isOutdated).limit(1);
  if (outdated.length === 0) return;

  await db.transaction(async (tx) => {
    await takeLock(tx, 'catalog');
    await forgetWords(tx);
    const stored = await tx
      .select({
        id,
        name,
        displayName,
        description,
        reference,
        brand,
        barcode,
        categoryId,
        subcategoryId,
      })
      .from(products);
    await writeWithSearchColumns(tx, stored, (batch) => {
      const rows = batch.map((row) => ({
        id: row.id,
        terms: row.searchTerms,
        text: searchTextOf(row),
        words: row.nameLength,
      }));
      return sql`
        update ${products}
        set search_terms = fresh.terms, search_text = fresh.text, name_length = fresh.words,
          search_version = ${ANALYSER_VERSION}
        from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
          as fresh(id uuid, terms tsvector, text text, words integer)
        where fresh.id = ${products.id}`;
    });
    await settleSearchIndexes(tx);
    await recordPurge(tx, [tags.searches]);
  });
}
