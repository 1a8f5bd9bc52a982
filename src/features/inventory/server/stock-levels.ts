import { sql, type SQL } from 'drizzle-orm';
import { isSoldOut, type Portions } from '#features/catalog/availability.ts';
import { storedActor, type Actor } from '#server/actor.ts';
import { listedColumns, listingTags, type Listed } from '#server/cache/listing-tags.ts';
import { purgeWrites, recordPurge } from '#server/cache/purges.ts';
import { MOST_TAGS_PER_PURGE, tags } from '#server/cache/tags.ts';
import { builtOnce } from '#server/database/built-once.ts';
import { bulkInsertOf, insertInBulk, isAnyOf } from '#server/database/bulk.ts';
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

/** As much of a product as says which pages a change in its stock outdates. */
export type ShownProduct = Listed & Portions;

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
const lockLevels = builtOnce((db) =>
  db
    .select()
    .from(stockLevels)
    .where(sql`${stockLevels.productId} = any(${sql.placeholder('productIds')})`)
    .orderBy(stockLevels.productId)
    .for('update'),
);

export async function lockStock(
  tx: Transaction,
  productIds: readonly string[],
): Promise<StockLevels> {
  return byProduct(await lockLevels(tx).execute({ productIds }));
}

function readShown(tx: Transaction, ids: readonly string[]): Promise<ShownProduct[]> {
  const { quantityStep, minimumQuantity } = products;
  return tx
    .select({ ...listedColumns, quantityStep, minimumQuantity })
    .from(products)
    .where(isAnyOf(products.id, ids));
}

/** Lists show only whether a product can be bought, so they go only when that changes. */
async function tagsOutdatedBy(
  tx: Transaction,
  moves: readonly StockMove[],
  known?: readonly ShownProduct[],
): Promise<string[]> {
  const felt = moves.filter(({ before, after }) => availableFrom(before) !== availableFrom(after));
  if (felt.length === 0) return [];
  // So many would be condensed to this tag anyway, and an import need not read its products again.
  if (felt.length > MOST_TAGS_PER_PURGE) return [tags.catalog];
  const moveById = new Map(felt.map((move) => [move.productId, move]));

  const shown = known ?? (await readShown(tx, [...moveById.keys()]));
  return shown.flatMap((product) => {
    const move = moveById.get(product.id);
    if (!move) return [];
    const isFlipped =
      isSoldOut(product, availableFrom(move.before)) !==
      isSoldOut(product, availableFrom(move.after));
    return [tags.product(product.id), ...(isFlipped ? listingTags(product) : [])];
  });
}

/** The ledger starts at a product's first count, which brings in what was reserved until then. */
function reservedOnTheBooks({ onHand, reserved }: StockLevel): number {
  return onHand === null ? 0 : reserved;
}

function levelsAfter(moves: readonly StockMove[]): (typeof stockLevels.$inferInsert)[] {
  return moves.map(({ productId, after }) => ({ productId, ...after }));
}

function ledgerOf(
  moves: readonly StockMove[],
  { kind, orderId, actor, note }: StockCause,
): (typeof stockMovements.$inferInsert)[] {
  return moves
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
}

/** Stock changes only by this or `stockWrites`: levels, ledger and purges together. Lock the rows first. */
export async function moveStock(
  tx: Transaction,
  moves: readonly StockMove[],
  cause: StockCause,
): Promise<void> {
  await insertInBulk(tx, stockLevels, levelsAfter(moves), 'productId');
  await insertInBulk(tx, stockMovements, ledgerOf(moves, cause));
  await recordPurge(tx, await tagsOutdatedBy(tx, moves));
}

/**
 * `moveStock` of one order's goods, for `writeTogether`.
 *
 * @param known Their products, if this transaction has read them since it locked their stock.
 */
export async function stockWrites(
  tx: Transaction,
  moves: readonly StockMove[],
  cause: StockCause,
  known?: readonly ShownProduct[],
): Promise<SQL[]> {
  if (moves.length === 0) return [];
  const ledger = ledgerOf(moves, cause);
  return [
    bulkInsertOf(stockLevels, levelsAfter(moves), 'productId'),
    ...(ledger.length > 0 ? [bulkInsertOf(stockMovements, ledger)] : []),
    ...purgeWrites(await tagsOutdatedBy(tx, moves, known)),
  ];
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
