import { listingTags } from '#server/cache/listing-tags.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { tags } from '#server/cache/tags.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { recountCategories } from './categories.ts';

/** For inventory's `removeProducts`, which takes the locks and spares what has been sold. */
export async function deleteProducts(tx: Transaction, ids: readonly string[]): Promise<void> {
  const { id, familyId, categoryId, brandSlug, isFeatured, offerEndsAt } = products;
  const deleted = await tx
    .delete(products)
    .where(isAnyOf(id, ids))
    .returning({ id, familyId, categoryId, brandSlug, isFeatured, offerEndsAt });
  if (deleted.length === 0) return;

  await recountCategories(tx);
  await recordPurge(tx, [
    tags.categoryCounts,
    ...deleted.flatMap((product) => [tags.product(product.id), ...listingTags(product)]),
  ]);
}
