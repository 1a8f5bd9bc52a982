import { sql } from 'drizzle-orm';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { categories, products } from '#server/schema/catalog.ts';

/** Deletes those of the given categories that hold no product and no subcategory. */
export async function dropEmptyCategories(tx: Transaction, ids: readonly string[]): Promise<void> {
  await takeLock(tx, 'catalog');
  const dropEmpty = sql`
    delete from ${categories}
    where ${isAnyOf(categories.id, ids)}
      and not exists (select from ${products} where ${products.categoryId} = ${categories.id})
      and not exists (select from ${products} where ${products.subcategoryId} = ${categories.id})
      and not exists (select from ${categories} child where child.parent_id = ${categories.id})`;
  // Once for the subcategories, and once for the parents that this leaves empty.
  await tx.execute(dropEmpty);
  await tx.execute(dropEmpty);
  await recordPurge(tx, [tags.categories, tags.catalog]);
}
