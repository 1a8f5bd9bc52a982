import { sql, type SQL } from 'drizzle-orm';
import type { ProductSummary } from '#features/catalog/contracts.ts';
import { selectRows, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { Candidate } from '../contracts.ts';
import { matchEach, type ProductMatch } from './match-products.ts';

const CANDIDATES_PER_SEARCH = 8;
/** Keeps a statement well under the parameters that a driver can send. */
const SEARCHES_PER_STATEMENT = 50;

interface Search extends ProductMatch {
  text: string;
}

interface Hit {
  text: string;
  id: string;
  relevance: number;
  isCertain: boolean;
}

function bestFor({ text, condition, relevance, isCertain, order }: Search): SQL {
  return sql`(
    select ${text}::text as text, id, ${relevance} as relevance, ${isCertain} as "isCertain",
      length(search_terms) as words, sort_name
    from ${products} where is_active and ${condition}
    order by relevance desc, ${sql.join(order.slice(1), sql`, `)}, id
    limit ${CANDIDATES_PER_SEARCH})`;
}

async function hitsOf(db: Database, searches: readonly Search[]): Promise<Hit[]> {
  const hits: Hit[] = [];
  for (let start = 0; start < searches.length; start += SEARCHES_PER_STATEMENT) {
    const selects = searches.slice(start, start + SEARCHES_PER_STATEMENT).map(bestFor);
    const statement = sql`
      select text, id, relevance, "isCertain" from (${sql.join(selects, sql` union all `)}) as hits
      order by relevance desc, words, sort_name, id`;
    hits.push(...(await selectRows<Hit>(db, statement)));
  }
  return hits;
}

/** The best few active products for each of many texts, or the nearest, in a few statements. */
export async function findCandidates(
  db: Database,
  texts: readonly string[],
  findProducts: (db: Database, ids: string[]) => Promise<ProductSummary[]>,
): Promise<Map<string, Candidate[]>> {
  if (texts.length === 0) return new Map();
  const distinct = [...new Set(texts)];
  const matches = await matchEach(db, distinct);
  const searches = matches.map((match, index) => ({ ...match, text: distinct[index] ?? '' }));

  const hits = await hitsOf(db, searches);
  const answered = new Set(hits.map(({ text }) => text));
  const loose = searches.flatMap((search) =>
    search.nearest && !answered.has(search.text) ? { ...search, condition: search.nearest } : [],
  );
  hits.push(...(await hitsOf(db, loose)));

  const found = await findProducts(db, [...new Set(hits.map(({ id }) => id))]);
  const byId = new Map(found.map((product) => [product.id, product]));
  const candidates = new Map(distinct.map((text): [string, Candidate[]] => [text, []]));
  for (const { text, id, relevance, isCertain } of hits) {
    const product = byId.get(id);
    if (product) candidates.get(text)?.push({ ...product, relevance, isCertain });
  }
  return candidates;
}
