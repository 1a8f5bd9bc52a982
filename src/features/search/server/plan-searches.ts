import type { Database } from '#server/database/database.ts';
import { parseQuery } from '../query/parse-query.ts';
import { planSearch, type SearchPlan } from '../query/plan-search.ts';
import { groupOf, rewordingsOf } from '../query/rewordings.ts';
import { withWordsApart } from '../query/split-words.ts';
import { understand, within, wordsLookedFor } from '../query/understand.ts';
import { withoutNeedlessGuesses } from '../query/without-guesses.ts';
import { wordsInCatalog } from './catalog-words.ts';
import { loadLexicon } from './load-lexicon.ts';

/**
 * For each text, a plan as it was typed and one for each of the owner's other names for it. It takes
 * two or three trips to the database, however many the texts are.
 */
export async function planSearches(
  db: Database,
  texts: readonly string[],
  ignoredGroupId?: string,
): Promise<SearchPlan[][]> {
  const queries = texts.map(parseQuery);
  const first = await loadLexicon(db, queries);
  const groups = first.synonyms
    .filter(({ id }) => id !== ignoredGroupId)
    .map(({ names }) => groupOf(names));
  const wordings = queries.map((query) => rewordingsOf(query, groups));
  const isReworded = wordings.some(({ length }) => length > 1);
  const lexicon = isReworded ? await loadLexicon(db, wordings.flat()) : first;

  const understood = wordings.map((some) =>
    some.map((query) => understand(withWordsApart(query, lexicon), lexicon)),
  );
  const sold = await wordsInCatalog(db, new Set(understood.flat().flatMap(wordsLookedFor)));
  return understood.map((some) =>
    withoutNeedlessGuesses(some.map((each) => within(each, sold))).map(planSearch),
  );
}
