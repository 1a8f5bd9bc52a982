import { asc, desc, sql, type SQL } from 'drizzle-orm';
import { containing } from '#server/database/patterns.ts';
import { products } from '#server/schema/catalog.ts';
import type { Ladder } from '../query/ladders.ts';
import { bonuses, type SearchPlan } from '../query/plan-search.ts';
import type { Need } from '../query/reading.ts';

/** For a row already found. */
export function holds(need: Need): SQL {
  return need === null ? sql`false` : sql`${products.searchTerms} @@ ${need}::tsquery`;
}

/**
 * For finding rows. The subquery hides the words from the planner. Shown a common one, it reads
 * every product, for it takes matching a tsquery to be as cheap as comparing two numbers; the
 * indexes are always quicker.
 */
export function finds(need: Need): SQL {
  return need === null ? sql`false` : sql`${products.searchTerms} @@ (select ${need}::tsquery)`;
}

/** The plain substring rule. Its index needs three letters, and less would read every product. */
export function contains(text: string): SQL {
  if (!/[a-z0-9]{3}/.test(text)) return sql`false`;
  return sql`${products.searchText} like (select ${containing(text)}::text)`;
}

/** `is true` keeps the long tsquery from the index, which gets the short one. */
export function meets(plan: SearchPlan, need: 'matching' | 'shown' | 'named'): SQL {
  return sql`(${finds(plan.lookup)} and (${holds(plan[need])}) is true)`;
}

/** The products that meet one of the conditions, or hold the text of one of the plans. */
export function conditionOf(plans: readonly SearchPlan[], conditions: readonly SQL[]): SQL {
  const texts = [...new Set(plans.map(({ text }) => text))];
  return sql`(${sql.join([sql`false`, ...conditions, ...texts.map(contains)], sql` or `)})`;
}

const whole = (number: number): SQL => sql.raw(`${number}`);

function earnedOn(ladders: readonly Ladder[]): SQL {
  const cases = ladders.flatMap((ladder) => {
    // A rung that repeats an earlier one's query can never be reached.
    const rungs = ladder
      .filter(({ query }, at) => query && ladder.findIndex((rung) => rung.query === query) === at)
      .map(({ query, points }) => sql`when ${holds(query)} then ${whole(points)}`);
    return rungs.length > 0 ? sql`case ${sql.join(rungs, sql` `)} else 0 end` : [];
  });
  return sql.join([sql`0::int`, ...cases], sql` + `);
}

/** Counted down from a perfect answer, so that wordings of different lengths can be compared. */
export function fitOf({ fit, brandSlug }: SearchPlan): SQL {
  const tops = fit.slice(1).map(([top]) => Math.max(0, top?.points ?? 0));
  const perfect = tops.reduce((sum, top) => sum + top, 0);
  const ofBrand = sql`case when ${products.brandSlug} = ${brandSlug} then ${whole(bonuses.brand)} else 0 end`;
  return sql`(${ofBrand} + ${earnedOn(fit)} - ${whole(perfect)})`;
}

export function preferenceOf({ preference }: SearchPlan): SQL {
  return sql`(${earnedOn(preference)})`;
}

/** Among equals, what the shop sells most; then the usual kind; then the name that says least. */
export function orderOf(plans: readonly SearchPlan[]): SQL[] {
  const best = (scores: SQL[]): SQL => sql`greatest(${sql.join(scores, sql`, `)}) desc`;
  return [
    best(plans.map(fitOf)),
    desc(products.timesSold),
    best(plans.map(preferenceOf)),
    asc(products.nameLength),
    asc(products.sortName),
  ];
}
