import { listed } from '#features/audit/details.ts';
import { recordChange } from '#features/audit/server/record.ts';
import { counted } from '#lib/counted.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import { productFieldLabels, type BulkChange } from '../admin-product-contracts.ts';
import { filingUnder } from '../category-tree.ts';
import { readCategory } from './arrange-categories.ts';
import { changeProducts } from './change-products.ts';

/** Returns how many of the products were found. */
export async function changeInBulk(
  tx: Transaction,
  { ids, change: { placeId, ...flags } }: BulkChange,
  actor: Actor,
): Promise<number> {
  await takeLock(tx, 'catalog');
  const category = placeId ? await readCategory(tx, placeId) : null;
  const filing = placeId === undefined ? undefined : filingUnder(category);
  const chosen = isAnyOf(products.id, ids);
  const count = await changeProducts(tx, chosen, { ...flags, filing });
  if (count === 0) return 0;

  const { reference } = products;
  const changed = await tx.select({ reference }).from(products).where(chosen).orderBy(reference);
  await recordChange(tx, {
    actor,
    action: 'product.edited_in_bulk',
    subject: { name: counted(count, 'produto') },
    details: [
      ...listed({
        [productFieldLabels.placeId]: filing ? (category?.name ?? 'Sem categoria') : null,
        [productFieldLabels.isFeatured]: flags.isFeatured ?? null,
        [productFieldLabels.isActive]: flags.isActive ?? null,
      }),
      { label: 'Referências', after: changed.map((product) => product.reference).join(', ') },
    ],
  });
  return count;
}
