import { sql } from 'drizzle-orm';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { categories } from '#server/schema/catalog.ts';
import { searchSynonyms, searchWords } from '#server/schema/search.ts';
import { analyse } from '../analysis/analyse.ts';
import { soundOf } from '../analysis/spelling.ts';
import { endsOf, joined, type CatalogWord, type Lexicon } from '../query/lexicon.ts';
import { planSearch, type SearchPlan } from '../query/plan-search.ts';
import { parseQuery, type Query } from '../query/read-query.ts';
import { keyOf, thesaurusOf } from '../query/thesaurus.ts';

interface LexiconRow {
  words: CatalogWord[] | null;
  synonyms: string[][] | null;
  categories: { id: string; slug: string }[] | null;
}

function wordsIn({ tokens }: Query): string[] {
  return tokens
    .flatMap((token, at) =>
      token.kind === 'word' ? [token.text, joined(token, tokens[at + 1])] : [],
    )
    .filter(Boolean);
}

async function loadLexicon(db: Database, queries: readonly Query[]): Promise<Lexicon> {
  const ends = [...new Set(queries.flatMap(wordsIn).flatMap((word) => endsOf(soundOf(word))))];
  const row = onlyRow(
    await selectRows<LexiconRow>(
      db,
      sql`select
        (select json_agg(json_build_object('word', word, 'sound', sound)) from ${searchWords}
          where ${isAnyOf(searchWords.start, ends)} or ${isAnyOf(searchWords.ending, ends)}) as words,
        (select json_agg(names) from ${searchSynonyms}) as synonyms,
        (select json_agg(json_build_object('id', id, 'slug', slug)) from ${categories})
          as categories`,
    ),
  );
  const words = row.words ?? [];
  const initials = new Set(
    queries.flatMap(({ tokens }) => tokens.map(({ written }) => written[0])),
  );
  const named = Map.groupBy(
    (row.categories ?? []).filter(({ slug }) => initials.has(slug[0])),
    ({ slug }) => keyOf(analyse(slug.replaceAll('-', ' '))),
  );
  return {
    words: new Map([
      ...Map.groupBy(words, ({ sound }) => endsOf(sound)[0]),
      ...Map.groupBy(words, ({ sound }) => endsOf(sound)[1]),
    ]),
    synonyms: thesaurusOf((row.synonyms ?? []).map((names) => ({ typed: names, found: names }))),
    categories: new Map([...named].map(([name, group]) => [name, group.map(({ id }) => id)])),
  };
}

/** A plan for each text, from one trip to the database however many they are. */
export async function planSearches(db: Database, texts: readonly string[]): Promise<SearchPlan[]> {
  const queries = texts.map(parseQuery);
  const lexicon = await loadLexicon(db, queries);
  return queries.map((query) => planSearch(query, lexicon));
}
