import { eq } from 'drizzle-orm';
import { addQuantities } from '#lib/quantity.ts';
import { THE_SHOP, type Actor } from '#server/actor.ts';
import { insertInBulk } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { stockReservations } from '#server/schema/inventory.ts';
import type { StockLevel } from '../stock-level.ts';
import { lockStock, moveStock, type StockLevels, type StockMove } from './stock-levels.ts';

interface Holding {
  productId: string;
  quantity: number;
}

function movesFor(
  holdings: readonly Holding[],
  levels: StockLevels,
  move: (level: StockLevel, quantity: number) => StockLevel,
): StockMove[] {
  return holdings.flatMap(({ productId, quantity }) => {
    const before = levels.get(productId);
    return before ? [{ productId, before, after: move(before, quantity) }] : [];
  });
}

/** @param locked From `lockStock` in this transaction, already checked to cover the lines. */
export async function reserveStock(
  tx: Transaction,
  orderId: string,
  lines: readonly Holding[],
  locked: StockLevels,
): Promise<void> {
  const tracked = lines.filter(({ productId }) => locked.has(productId));
  const rows = tracked.map(({ productId, quantity }) => ({ orderId, productId, quantity }));
  await insertInBulk(tx, stockReservations, rows);

  const moves = movesFor(tracked, locked, ({ onHand, reserved }, quantity) => ({
    onHand,
    reserved: addQuantities(reserved, quantity),
  }));
  await moveStock(tx, moves, { kind: 'reserve', orderId, actor: THE_SHOP });
}

/**
 * Ends what an order holds: a release puts it back on sale, a dispatch takes it off the shelf.
 * Hold the order's lock. A second call finds nothing left to do.
 */
export async function endReservation(
  tx: Transaction,
  cause: { kind: 'release' | 'dispatch'; orderId: string; actor: Actor },
): Promise<void> {
  const ofOrder = eq(stockReservations.orderId, cause.orderId);
  const held = await tx.select().from(stockReservations).where(ofOrder);
  const locked = await lockStock(
    tx,
    held.map(({ productId }) => productId),
  );
  const ended = await tx.delete(stockReservations).where(ofOrder).returning();

  const moves = movesFor(ended, locked, ({ onHand, reserved }, quantity) => ({
    // A count since the sale may have found less on the shelf than is now leaving it.
    onHand: cause.kind === 'dispatch' ? Math.max(0, addQuantities(onHand, -quantity)) : onHand,
    reserved: addQuantities(reserved, -quantity),
  }));
  await moveStock(tx, moves, cause);
}
