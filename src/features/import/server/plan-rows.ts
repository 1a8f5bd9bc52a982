import { eq, isNotNull } from 'drizzle-orm';
import type { ProductChanges } from '#features/catalog/product-changes.ts';
import type { StockedProduct } from '#features/catalog/server/save-products-with-stock.ts';
import { inBatches, isAnyOf } from '#server/database/bulk.ts';
import type { Database } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { namelessProducts } from '#server/schema/imports.ts';
import { ALL_ASPECTS, differIn, type RowEffect } from '../product-values.ts';
import type { ProductRow } from '../reading/price-list.ts';
import { reconcile } from '../reconcile.ts';

/** What to ask of the catalogue for each row, in their order. */
export async function changesFor(
  db: Database,
  rows: readonly ProductRow[],
): Promise<ProductChanges[]> {
  const { reference, name, description, brand } = products;
  const wasNameless = isNotNull(namelessProducts.productId).mapWith(Boolean);
  const changes: ProductChanges[] = [];
  for (const batch of inBatches(rows.map((row) => row.changes))) {
    const references = batch.map((each) => each.reference);
    const found = await db
      .select({ reference, name, description, brand, wasNameless })
      .from(products)
      .leftJoin(namelessProducts, eq(namelessProducts.productId, products.id))
      .where(isAnyOf(reference, references));
    const stored = new Map(found.map((product) => [product.reference, product]));
    changes.push(...batch.map((each) => reconcile(each, stored.get(each.reference))));
  }
  return changes;
}

/** Stock that does not move is not read, and stands as null on both sides. */
export function effectOf({ outcome, stockMove, ...product }: StockedProduct): RowEffect {
  // The records are added to, not copied: there may be 120,000 of them.
  const before =
    product.before &&
    Object.assign(product.before, { stockOnHand: stockMove?.before?.onHand ?? null });
  const after = Object.assign(product.after, { stockOnHand: stockMove?.after?.onHand ?? null });
  const changed =
    before && outcome === 'updated'
      ? ALL_ASPECTS.filter((aspect) => differIn(aspect, before, after))
      : [];
  return { before, after, outcome, changed };
}
