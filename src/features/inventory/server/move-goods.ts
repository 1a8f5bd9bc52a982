import { addQuantities } from '#lib/quantity.ts';
import type { Transaction } from '#server/database/database.ts';
import { UNTRACKED, type StockLevel } from '../stock-level.ts';
import {
  lockStock,
  moveStock,
  type StockCause,
  type StockLevels,
  type StockMove,
} from './stock-levels.ts';

/** Which way each thing that an order does moves the two figures. */
const directions = {
  reserve: { onHand: 0, reserved: 1 },
  release: { onHand: 0, reserved: -1 },
  dispatch: { onHand: -1, reserved: -1 },
  return: { onHand: 1, reserved: 0 },
};

type Movement = keyof typeof directions;

function levelAfter({ onHand, reserved }: StockLevel, kind: Movement, moved: number): StockLevel {
  const direction = directions[kind];
  return {
    // A count since the sale may have found less on the shelf than is now leaving it.
    onHand: onHand === null ? null : Math.max(0, addQuantities(onHand, direction.onHand * moved)),
    reserved: addQuantities(reserved, direction.reserved * moved),
  };
}

/** Untracked goods are reserved too, so that a first count finds them. */
export function movesOf(
  quantities: ReadonlyMap<string, number>,
  kind: Movement,
  levels: StockLevels,
): StockMove[] {
  return [...quantities].map(([productId, quantity]) => {
    const before = levels.get(productId) ?? UNTRACKED;
    return { productId, before, after: levelAfter(before, kind, quantity) };
  });
}

/**
 * Moves an order's quantities, by product id.
 *
 * @param locked Their levels, if this transaction has locked them already.
 */
export async function moveGoods(
  tx: Transaction,
  quantities: ReadonlyMap<string, number>,
  cause: StockCause & { kind: Movement; orderId: string },
  locked?: StockLevels,
): Promise<void> {
  if (quantities.size === 0) return;
  const levels = locked ?? (await lockStock(tx, [...quantities.keys()]));
  await moveStock(tx, movesOf(quantities, cause.kind, levels), cause);
}
