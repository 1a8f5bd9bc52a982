import { sql, type SQL } from 'drizzle-orm';
import { onlyRow, selectRows, type Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import type { SearchPlan } from '../query/plan-search.ts';
import type { Need } from '../query/reading.ts';
import { planSearches } from './plan-searches.ts';
import { conditionOf, contains, finds, holds, meets } from './plan-sql.ts';

/** Keeps a statement well under the parameters that a driver can send. */
const PLANS_PER_STATEMENT = 50;

/** A plan, and how much of it the catalogue can answer. */
export interface Answer {
  plan: SearchPlan;
  /** What is shown besides the products that have every word. Null: nothing had to be dropped. */
  fallback: Need;
}

/** Materialized, or the planner reads every product in the hope of an early hit. */
export function anyActive(condition: SQL): SQL {
  return sql`exists (with hits as materialized (
    select from ${products} where is_active and ${condition}) select from hits)`;
}

/** The first fallback that has products, if one is needed. The database stops at the first hit. */
function fallbackOf(plan: SearchPlan): SQL {
  const { shown, text, ofTheThing, lastResort } = plan;
  const all = [...ofTheThing, ...lastResort];
  const step = (need: string): SQL =>
    sql`when ${anyActive(finds(need))} then ${sql.raw(`${all.indexOf(need)}`)}`;
  const steps = [
    sql`when ${anyActive(meets(plan, 'named'))} then null`,
    sql`when ${anyActive(sql`${contains(text)} and not ${holds(shown)}`)} then null`,
    ...ofTheThing.map(step),
    sql`when ${anyActive(conditionOf([plan], [meets(plan, 'shown')]))} then null`,
    ...lastResort.map(step),
  ];
  return sql`(case ${sql.join(steps, sql` `)} end)::int`;
}

async function chooseFallbacks(
  db: Database,
  plans: readonly SearchPlan[],
): Promise<Map<SearchPlan, Need>> {
  const chosen = new Map<SearchPlan, Need>();
  for (let start = 0; start < plans.length; start += PLANS_PER_STATEMENT) {
    const some = plans.slice(start, start + PLANS_PER_STATEMENT);
    const statement = sql`select json_build_array(${sql.join(some.map(fallbackOf), sql`, `)}) as steps`;
    const { steps } = onlyRow(await selectRows<{ steps: (number | null)[] }>(db, statement));
    for (const [at, plan] of some.entries()) {
      chosen.set(plan, [...plan.ofTheThing, ...plan.lastResort][steps[at] ?? -1] ?? null);
    }
  }
  return chosen;
}

/** For each text, an answer to each of its wordings. */
export async function answerSearches(
  db: Database,
  texts: readonly string[],
  ignoredGroupId?: string,
): Promise<Answer[][]> {
  const wordings = await planSearches(db, texts, ignoredGroupId);
  const doubtful = wordings.flat().filter((plan) => plan.ofTheThing[0] ?? plan.lastResort[0]);
  const fallbacks = await chooseFallbacks(db, doubtful);
  return wordings.map((plans) =>
    plans.map((plan) => ({ plan, fallback: fallbacks.get(plan) ?? null })),
  );
}

export function conditionFor(answers: readonly Answer[]): SQL {
  return conditionOf(
    answers.map(({ plan }) => plan),
    answers.flatMap(({ plan, fallback }) => [meets(plan, 'shown'), finds(fallback)]),
  );
}

/** The wordings that needed no word dropped. They may still find nothing. */
export function inFull(answers: readonly Answer[]): Answer[] {
  return answers.filter(({ fallback }) => fallback === null);
}
