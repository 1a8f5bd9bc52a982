import { asc, sql, type SQL } from 'drizzle-orm';
import { onlyRow, type Database } from '#server/database/database.ts';
import { containing } from '#server/database/patterns.ts';
import { products } from '#server/schema/catalog.ts';
import { bonuses, type Ladder, type SearchPlan } from '../query/plan-search.ts';
import { planSearches } from './plan-searches.ts';

/** Pieces of a query over `products`. They say nothing of whether a product is active. */
export interface ProductMatch {
  /** The products that have every word, or that hold the text as it was typed. */
  condition: SQL;
  /** Most relevant first. Add the id to break the last ties. */
  order: SQL[];
  /** What to show when `condition` finds nothing. Null: nothing can be near. */
  nearest: SQL | null;
  /** The first key of `order`. */
  relevance: SQL;
  /** True of a product that is the thing asked for, with no word guessed at. */
  isCertain: SQL;
}

/** As much of a match as a list needs. */
export type MatchFilter = Pick<ProductMatch, 'condition' | 'order'>;

function has(query: string): SQL {
  return sql`${products.searchTerms} @@ ${query}::tsquery`;
}

/**
 * The subqueries hide the words from the planner. Shown a common one, it reads every product, for
 * it takes matching a tsquery to be as cheap as comparing two numbers; the indexes are always quicker.
 */
function hasOrContains(query: string, text: string): SQL {
  const canUseIndex = /[a-z0-9]{3}/.test(text);
  const pattern = canUseIndex ? sql`(select ${containing(text)}::text)` : containing(text);
  return sql`(${products.searchTerms} @@ (select ${query}::tsquery) or ${products.searchText} like ${pattern})`;
}

function earnedOn(ladder: Ladder): SQL {
  // A rung that repeats an earlier one's query can never be reached.
  const reachable = ladder.filter(
    ({ query }, at) => ladder.findIndex((rung) => rung.query === query) === at,
  );
  const rungs = reachable.map(
    ({ query, points }) => sql`when ${has(query)} then ${sql.raw(`${points}`)}`,
  );
  return sql`case ${sql.join(rungs, sql` `)} else 0 end`;
}

function matchOf(plan: SearchPlan): ProductMatch {
  const ofBrand = sql`case when ${products.brandSlug} = ${plan.brandSlug} then ${sql.raw(`${bonuses.brand}`)} else 0 end`;
  const relevance = sql`(${sql.join([ofBrand, ...plan.ladders.map(earnedOn)], sql` + `)})`;
  return {
    condition: hasOrContains(plan.matching, plan.text),
    // Among equals, the name that says least besides is the plain article.
    order: [sql`${relevance} desc`, sql`length(${products.searchTerms})`, asc(products.sortName)],
    nearest: plan.nearest === null ? null : has(plan.nearest),
    relevance,
    isCertain: has(plan.certain),
  };
}

/** Which products match this text, and in what order. The way in for every product search. */
export async function matchProducts(db: Database, text: string): Promise<ProductMatch> {
  return onlyRow(await matchEach(db, [text]));
}

export async function matchEach(db: Database, texts: readonly string[]): Promise<ProductMatch[]> {
  return (await planSearches(db, texts)).map(matchOf);
}
