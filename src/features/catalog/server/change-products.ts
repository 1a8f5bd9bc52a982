import type { SQL } from 'drizzle-orm';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import type { ProductChanges } from '../product-changes.ts';
import { saveProducts } from './save-products.ts';

/**
 * Makes one change to every product that meets a condition, and says how many do. Rearranging the
 * demo's products does not make them the shop's own.
 */
export async function changeProducts(
  tx: Transaction,
  condition: SQL | undefined,
  change: Pick<
    ProductChanges,
    'filing' | 'familyId' | 'isFeatured' | 'isActive' | 'offerPriceCents' | 'offerEndsAt'
  >,
): Promise<number> {
  await takeLock(tx, 'catalog');
  const found = await tx
    .select({ reference: products.reference, isDemo: products.isDemo })
    .from(products)
    .where(condition);
  for (const [isDemo, rows] of Map.groupBy(found, (row) => row.isDemo)) {
    const changes = rows.map(({ reference }) => ({ reference, ...change }));
    await saveProducts(tx, changes, { isDemo });
  }
  return found.length;
}
