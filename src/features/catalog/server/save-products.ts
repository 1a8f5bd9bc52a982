import { eq, sql } from 'drizzle-orm';
import {
  deferSearchIndexes,
  settleSearchIndexes,
  writeWithSearchColumns,
} from '#features/search/server/search-index.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { bulkInsertOf, insertInBulk } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { categories, families, products } from '#server/schema/catalog.ts';
import { searchWords } from '#server/schema/search.ts';
import type { ProductChanges } from '../product-changes.ts';
import { recountCategories } from './categories.ts';
import { tagsOutdatedBy } from './outdated-pages.ts';
import { planProducts, type CatalogPlan } from './plan-products.ts';
import { traitColumnsOf } from './stored-traits.ts';

/** Below this, the planner's statistics are still near enough to the truth. */
const ROWS_WORTH_ANALYSING = 1000;

/**
 * The one path by which products are written: it derives price and search text, keeps the category
 * counts true and records the purges. `saveProductsWithStock` wraps this to count stock
 * too. A demo product that is written again without `isDemo` becomes the shop's own, unless it is
 * only being rearranged, with `keepsDemo`.
 */
export async function saveProducts(
  tx: Transaction,
  changes: readonly ProductChanges[],
  { isDemo = false, keepsDemo = false }: { isDemo?: boolean; keepsDemo?: boolean } = {},
): Promise<CatalogPlan> {
  await takeLock(tx, 'catalog');
  const plan = await planProducts(tx, changes);
  const changed = plan.products.filter(({ outcome }) => outcome !== 'unchanged');

  const isBulk = changed.length >= ROWS_WORTH_ANALYSING;
  if (isBulk) await deferSearchIndexes(tx);
  await insertInBulk(tx, categories, plan.newCategories);
  await insertInBulk(tx, families, plan.newFamilies);
  const updatedAt = new Date();
  const kept = ['id', 'reference', ...(keepsDemo ? ['isDemo'] : [])];
  await writeWithSearchColumns(
    tx,
    changed.map(({ after }) => after),
    (batch) => {
      const rows = batch.map((row) => ({ ...row, ...traitColumnsOf(row), isDemo, updatedAt }));
      return bulkInsertOf(products, rows, 'id', kept);
    },
  );
  for (const { before, after } of changed) {
    if (!before || before.reference === after.reference) continue;
    await tx.update(products).set({ reference: after.reference }).where(eq(products.id, after.id));
  }
  if (isBulk) {
    await settleSearchIndexes(tx);
    await tx.execute(sql`analyze ${products}, ${searchWords}`);
  }

  const outdated = new Set<string>(plan.newCategories.length > 0 ? [tags.categories] : []);
  for (const { before, after } of changed) {
    for (const tag of tagsOutdatedBy(before, after)) outdated.add(tag);
  }
  if (outdated.has(tags.categoryCounts)) await recountCategories(tx);
  await recordPurge(tx, [...outdated]);
  return plan;
}
