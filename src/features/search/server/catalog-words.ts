import { sql } from 'drizzle-orm';
import { insertInBulk, isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { searchWords } from '#server/schema/search.ts';
import { soundOf } from '../analysis/spelling.ts';
import { endsOf } from '../query/lexicon.ts';

/** Those of the words that some product has, or once had. */
export async function wordsInCatalog(
  db: Database,
  words: ReadonlySet<string>,
): Promise<Set<string>> {
  if (words.size === 0) return new Set();
  const stored = await db
    .select({ word: searchWords.word })
    .from(searchWords)
    .where(isAnyOf(searchWords.word, [...words]));
  return new Set(stored.map(({ word }) => word));
}

/**
 * Adds to the words that queries are corrected against. Call with the catalogue's lock held. One
 * that no product has any more stays, and finds nothing.
 */
export async function rememberWords(tx: Transaction, words: ReadonlySet<string>): Promise<void> {
  const rows = [...words.difference(await wordsInCatalog(tx, words))].map((word) => {
    const sound = soundOf(word);
    const [start, ending] = endsOf(sound);
    return { word, sound, start, ending };
  });
  await insertInBulk(tx, searchWords, rows);
}

export async function forgetWords(tx: Transaction): Promise<void> {
  await tx.execute(sql`delete from ${searchWords}`);
}
