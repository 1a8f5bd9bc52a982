import { sql } from 'drizzle-orm';
import { isAnyOf } from '#server/database/bulk.ts';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { categories } from '#server/schema/catalog.ts';
import { searchSynonyms, searchWords } from '#server/schema/search.ts';
import { analyse } from '../analysis/analyse.ts';
import { soundOf } from '../analysis/spelling.ts';
import type { SynonymGroup } from '../contracts.ts';
import { byEnds, endsOf, joined, type CatalogWord, type Lexicon } from '../query/lexicon.ts';
import type { Query } from '../query/parse-query.ts';
import { keyOf } from '../query/thesaurus.ts';

interface LexiconRow {
  words: CatalogWord[] | null;
  synonyms: SynonymGroup[] | null;
  categories: { id: string; slug: string }[] | null;
}

function wordsIn({ tokens }: Query): string[] {
  return tokens
    .flatMap((token, at) =>
      token.kind === 'word' ? [token.text, joined(token, tokens[at + 1])] : [],
    )
    .filter(Boolean);
}

/** Whatever is filed under `Tinta Piso` is a tinta, but not all of `Cimento e Cal` is cement. */
function keysOf(slug: string): string[] {
  const words = analyse(slug.replaceAll('-', ' '));
  const hasOneThing = words.length > 1 && !slug.includes('-e-');
  return hasOneThing ? [keyOf(words), keyOf(words.slice(0, 1))] : [keyOf(words)];
}

export async function loadLexicon(db: Database, queries: readonly Query[]): Promise<Lexicon> {
  const ends = [...new Set(queries.flatMap(wordsIn).flatMap((word) => endsOf(soundOf(word))))];
  const row = onlyRow(
    await selectRows<LexiconRow>(
      db,
      sql`select
        (select json_agg(json_build_object('word', word, 'sound', sound)) from ${searchWords}
          where (${isAnyOf(searchWords.start, ends)} or ${isAnyOf(searchWords.ending, ends)})
            and word not like '%.') as words,
        (select json_agg(json_build_object('id', id, 'names', names) order by created_at, id)
          from ${searchSynonyms}) as synonyms,
        (select json_agg(json_build_object('id', id, 'slug', slug)) from ${categories})
          as categories`,
    ),
  );
  const initials = new Set(
    queries.flatMap(({ tokens }) => tokens.map(({ written }) => written[0])),
  );
  const named = Map.groupBy(
    (row.categories ?? [])
      .filter(({ slug }) => initials.has(slug[0]))
      .flatMap(({ id, slug }) => keysOf(slug).map((key) => ({ id, key }))),
    ({ key }) => key,
  );
  return {
    words: byEnds(row.words ?? []),
    synonyms: row.synonyms ?? [],
    categories: new Map([...named].map(([name, group]) => [name, group.map(({ id }) => id)])),
  };
}
