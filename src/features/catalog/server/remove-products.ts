import { and, eq, notExists } from 'drizzle-orm';
import { differences, listed } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import { products } from '#server/schema/catalog.ts';
import { orderItems } from '#server/schema/orders.ts';
import { productFacts, productSubject } from '../product-facts.ts';
import { readAdminProduct } from './admin-product-queries.ts';
import { deleteProducts } from './delete-products.ts';
import { saveProducts } from './save-products.ts';

/** Product ids. One that named no product is in neither list. */
export interface Removal {
  deleted: string[];
  archived: string[];
}

/** Locks, and returns, those that no order names or is about to name. */
async function lockNeverSold(tx: Transaction, ids: readonly string[]): Promise<string[]> {
  const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  // An order for untracked goods holds no stock row, only the product's. Waiting for it could
  // deadlock, and a product that is being sold is to be archived anyway.
  const locked = await tx
    .select({ id: products.id })
    .from(products)
    .where(isAnyOf(products.id, ids))
    .for('update', { skipLocked: true });

  const sales = tx.select().from(orderItems).where(eq(orderItems.productId, products.id));
  return idsOf(
    await tx
      .select({ id: products.id })
      .from(products)
      .where(and(isAnyOf(products.id, idsOf(locked)), notExists(sales))),
  );
}

/** Deletes products, with their stock and ledger. Those that an order names are archived instead. */
export async function removeProducts(tx: Transaction, ids: readonly string[]): Promise<Removal> {
  await takeLock(tx, 'catalog');
  await lockStock(tx, ids);
  const deleted = await lockNeverSold(tx, ids);
  await deleteProducts(tx, deleted);

  const sold = await tx
    .select({ id: products.id, reference: products.reference })
    .from(products)
    .where(isAnyOf(products.id, ids));
  await saveProducts(
    tx,
    sold.map(({ reference }) => ({ reference, isActive: false })),
  );
  return { deleted, archived: sold.map(({ id }) => id) };
}

/** An admin's removal of one. The entry of a deleted product is all that is left of it. */
export async function removeProduct(
  tx: Transaction,
  id: string,
  actor: Actor,
): Promise<{ isArchived: boolean }> {
  await takeLock(tx, 'catalog');
  await lockStock(tx, [id]);
  const product = await readAdminProduct(tx, id);
  const [subject, facts] = [productSubject(product), productFacts(product)];
  const isArchived = (await removeProducts(tx, [id])).archived.length > 0;

  if (isArchived) {
    const details = differences(facts, productFacts({ ...product, isActive: false }));
    await recordEdit(tx, { actor, action: 'product.archived', subject, details });
  } else {
    await recordChange(tx, { actor, action: 'product.deleted', subject, details: listed(facts) });
  }
  return { isArchived };
}
