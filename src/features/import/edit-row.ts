import type { ProductRow } from './reading/price-list.ts';

/** A change to a stored product, which is left out if the product no longer holds what was `seen`. */
export function editRow(
  changes: ProductRow['changes'],
  seen: NonNullable<ProductRow['seen']>,
): ProductRow {
  return { line: 0, product: changes.reference, changes, seen };
}
