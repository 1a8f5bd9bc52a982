import { isSoldOut } from '#features/catalog/availability.ts';
import { storedActor, type Actor } from '#server/actor.ts';
import { listingTags } from '#server/cache/listing-tags.ts';
import { recordPurge } from '#server/cache/purges.ts';
import { MOST_TAGS_PER_PURGE, tags } from '#server/cache/tags.ts';
import { insertInBulk, isAnyOf } from '#server/database/bulk.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { products } from '#server/schema/catalog.ts';
import { stockLevels, stockMovements } from '#server/schema/inventory.ts';
import { addQuantities } from '#lib/quantity.ts';
import { availableFrom, type StockLevel } from '../stock-level.ts';

/** By product id. */
export type StockLevels = ReadonlyMap<string, StockLevel>;

export interface StockMove {
  productId: string;
  before: StockLevel;
  after: StockLevel;
}

/** Why stock moved, for the ledger. */
export interface StockCause {
  kind: typeof stockMovements.$inferInsert.kind;
  orderId?: string;
  actor: Actor;
  note?: string;
}

function byProduct(rows: (typeof stockLevels.$inferSelect)[]): StockLevels {
  return new Map(rows.map(({ productId, ...level }) => [productId, level]));
}

export async function readStock(db: Database, productIds: readonly string[]): Promise<StockLevels> {
  return byProduct(
    await db.select().from(stockLevels).where(isAnyOf(stockLevels.productId, productIds)),
  );
}

/** Sorted, so that two carts holding the same products in opposite order cannot deadlock. */
export async function lockStock(
  tx: Transaction,
  productIds: readonly string[],
): Promise<StockLevels> {
  const rows = await tx
    .select()
    .from(stockLevels)
    .where(isAnyOf(stockLevels.productId, productIds))
    .orderBy(stockLevels.productId)
    .for('update');
  return byProduct(rows);
}

/** Lists show only whether a product can be bought, so they go only when that changes. */
async function tagsOutdatedBy(tx: Transaction, moves: readonly StockMove[]): Promise<string[]> {
  const felt = moves.filter(({ before, after }) => availableFrom(before) !== availableFrom(after));
  if (felt.length === 0) return [];
  // So many would be condensed to this tag anyway, and an import need not read its products again.
  if (felt.length > MOST_TAGS_PER_PURGE) return [tags.catalog];
  const moveById = new Map(felt.map((move) => [move.productId, move]));

  const { id, categoryId, brandSlug, isFeatured, offerEndsAt, quantityStep, minimumQuantity } =
    products;
  const moved = await tx
    .select({
      id,
      familyId: products.familyId,
      categoryId,
      brandSlug,
      isFeatured,
      offerEndsAt,
      quantityStep,
      minimumQuantity,
    })
    .from(products)
    .where(isAnyOf(id, [...moveById.keys()]));
  return moved.flatMap((product) => {
    const move = moveById.get(product.id);
    const isFlipped =
      isSoldOut(product, availableFrom(move?.before)) !==
      isSoldOut(product, availableFrom(move?.after));
    return [tags.product(product.id), ...(isFlipped ? listingTags(product) : [])];
  });
}

/** The ledger starts at a product's first count, which brings in what was reserved until then. */
function reservedOnTheBooks({ onHand, reserved }: StockLevel): number {
  return onHand === null ? 0 : reserved;
}

/** The one path by which stock changes: levels, ledger and purges together. Lock the rows first. */
export async function moveStock(
  tx: Transaction,
  moves: readonly StockMove[],
  { kind, orderId, actor, note }: StockCause,
): Promise<void> {
  const levels = moves.map(({ productId, after }) => ({ productId, ...after }));
  await insertInBulk(tx, stockLevels, levels, 'productId');

  const ledger = moves
    .filter(({ before, after }) => before.onHand !== null || after.onHand !== null)
    .map(({ productId, before, after }) => ({
      productId,
      kind,
      onHandChange: addQuantities(after.onHand ?? 0, -(before.onHand ?? 0)),
      reservedChange: addQuantities(reservedOnTheBooks(after), -reservedOnTheBooks(before)),
      orderId,
      ...storedActor(actor),
      note,
    }));
  await insertInBulk(tx, stockMovements, ledger);
  await recordPurge(tx, await tagsOutdatedBy(tx, moves));
}

/** For orders about to be deleted. Their movements stay, so that the ledger still adds up. */
export async function forgetOrdersInLedger(
  tx: Transaction,
  orderIds: readonly string[],
  note: string,
): Promise<void> {
  await tx
    .update(stockMovements)
    .set({ orderId: null, note })
    .where(isAnyOf(stockMovements.orderId, orderIds));
}
