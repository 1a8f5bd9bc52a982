import type { SQL } from 'drizzle-orm';
import { onlyRow, type Database } from '#server/database/database.ts';
import { planSearches } from './plan-searches.ts';
import { conditionOf, meets, orderOf } from './plan-sql.ts';

/** Pieces of a query over `products`. They say nothing of whether a product is active. */
export interface MatchFilter {
  condition: SQL;
  /** Most relevant first. Add the id to break the last ties. */
  order: SQL[];
}

/**
 * The products whose name has every word, or holds the text as it was typed, and no others: for
 * staff, who may change all that they find. Shoppers get `matchOrNearest`.
 */
export async function matchProducts(db: Database, text: string): Promise<MatchFilter> {
  const plans = onlyRow(await planSearches(db, [text]));
  const conditions = plans.map((plan) => meets(plan, 'matching'));
  return { condition: conditionOf(plans, conditions), order: orderOf(plans) };
}
