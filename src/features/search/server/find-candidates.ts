import { sql, type SQL } from 'drizzle-orm';
import type { ProductSummary } from '#features/catalog/contracts.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import { selectRows, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { AnsweredWord, Candidate } from '../contracts.ts';
import type { PlannedWord } from '../query/plan-search.ts';
import { answerSearches, conditionFor, type Answer } from './answer-searches.ts';
import { planSearches } from './plan-searches.ts';
import { fitOf, holds, preferenceOf } from './plan-sql.ts';

const CANDIDATES_PER_SEARCH = 8;
/** Keeps a statement well under the parameters that a driver can send. */
const SEARCHES_PER_STATEMENT = 50;
/** More than all the preferences together, which only part equals. */
const FIT_WORTH = 1000;

interface Wishes {
  /** For each text. */
  most?: number;
  /** Among products that match, these are never the ones left out. */
  favouredIds?: readonly string[];
  /** False: where no product has every word, find nothing. That is much less work. */
  wantsNearest?: boolean;
}

interface Search extends Answer {
  text: string;
}

interface Hit extends Pick<
  Candidate,
  'id' | 'relevance' | 'isCertain' | 'isTheThing' | 'timesSold'
> {
  /** Its place among the searches. */
  search: number;
  fits: AnsweredWord['fit'][];
  nameLength: number;
}

function answerTo({ answers }: PlannedWord): SQL {
  const cases = answers.map(
    ({ query, fit }) => sql`when ${holds(query)} then ${sql.raw(`'${fit}'`)}`,
  );
  return sql`case ${sql.join(cases, sql` `)} else 'dropped' end`;
}

/** The best are chosen first, so that only they are asked about each word. */
function bestFor(answer: Answer, at: number, { most, favouredIds }: Required<Wishes>): SQL {
  const { plan } = answer;
  const favoured = favouredIds.length > 0 ? sql`${isAnyOf(products.id, favouredIds)} desc,` : sql``;
  return sql`(
    select ${at}::int as search, id, relevance, times_sold as "timesSold", name_length as "nameLength",
      ${holds(plan.certain)} as "isCertain", ${holds(plan.isTheThing)} as "isTheThing",
      json_build_array(${sql.join(plan.words.map(answerTo), sql`, `)}) as fits
    from (
      select id, search_terms, times_sold, name_length,
        ${fitOf(plan)} * ${sql.raw(`${FIT_WORTH}`)} + ${preferenceOf(plan)} as relevance
      from ${products} where is_active and ${conditionFor([answer])}
      order by ${favoured} relevance desc, times_sold desc, name_length, sort_name, id
      limit ${most}
    ) as ${products})`;
}

async function hitsOf(
  db: Database,
  searches: readonly Search[],
  wishes: Required<Wishes>,
): Promise<Hit[]> {
  const selects = searches.map((search, at) => bestFor(search, at, wishes));
  const hits: Hit[] = [];
  for (let start = 0; start < selects.length; start += SEARCHES_PER_STATEMENT) {
    const some = selects.slice(start, start + SEARCHES_PER_STATEMENT);
    const statement = sql`select * from (${sql.join(some, sql` union all `)}) as hits`;
    hits.push(...(await selectRows<Hit>(db, statement)));
  }
  return hits.sort(
    (first, second) =>
      second.relevance - first.relevance ||
      second.timesSold - first.timesSold ||
      first.nameLength - second.nameLength,
  );
}

function candidateOf<Product extends ProductSummary>(
  product: Product,
  hit: Hit,
  { plan }: Search,
): Candidate & Product {
  const { relevance, isCertain, isTheThing, timesSold, fits } = hit;
  const words = plan.words.map(({ written, token, lexemes, part }, at) => ({
    written,
    token,
    lexemes,
    part,
    fit: fits[at] ?? 'dropped',
  }));
  const hasSize = words.every(
    ({ part, fit }) => part !== 'size' || (fit !== 'dropped' && fit !== 'unsaid'),
  );
  return { ...product, relevance, isCertain, isTheThing, hasSize, words, timesSold };
}

/** The best few active products for each of many texts, or the nearest, in a few statements. */
export async function findCandidates<Product extends ProductSummary>(
  db: Database,
  texts: readonly string[],
  findProducts: (db: Database, ids: string[]) => Promise<Product[]>,
  { most = CANDIDATES_PER_SEARCH, favouredIds = [], wantsNearest = true }: Wishes = {},
): Promise<Map<string, (Candidate & Product)[]>> {
  if (texts.length === 0) return new Map();
  const distinct = [...new Set(texts)];
  const answered = wantsNearest
    ? await answerSearches(db, distinct)
    : (await planSearches(db, distinct)).map((all) =>
        all.map((plan) => ({ plan, fallback: null })),
      );
  const searches = answered.flatMap((answers, at) =>
    answers.map((answer) => ({ ...answer, text: distinct[at] ?? '' })),
  );
  const hits = await hitsOf(db, searches, { most, favouredIds, wantsNearest });

  const found = await findProducts(db, [...new Set(hits.map(({ id }) => id))]);
  const byId = new Map(found.map((product) => [product.id, product]));
  const candidates = new Map(distinct.map((text): [string, (Candidate & Product)[]] => [text, []]));
  for (const hit of hits) {
    const [product, search] = [byId.get(hit.id), searches[hit.search]];
    const list = search && candidates.get(search.text);
    if (!product || !list || list.length >= most) continue;
    if (!list.some(({ id }) => id === hit.id)) list.push(candidateOf(product, hit, search));
  }
  return candidates;
}
