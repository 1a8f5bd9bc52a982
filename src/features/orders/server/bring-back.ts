import { eq } from 'drizzle-orm';
import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { isCovered } from '#features/payments/ledger.ts';
import { paymentStatusOf } from '#features/payments/payment-status.ts';
import { addQuantities } from '#lib/quantity.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { goodsSlips, type SlipLine } from '#server/schema/goods-slips.ts';
import { orderItems } from '#server/schema/orders.ts';
import { byProduct, hasPartsOut, withCustomer } from '../goods.ts';
import type { Line, Order } from '../order.ts';
import { describeGoods, linesOn } from '../slips.ts';
import { cancelOrder } from './cancel-order.ts';
import { changeOrder } from './change-order.ts';
import { lockOrder, type LockedOrder } from './lock-order.ts';

interface Carried {
  lines: readonly SlipLine[];
  /** The slip that its leaving wrote, if any. */
  slipId: string | null;
}

/** A slip says what the customer got, so it keeps only what is not coming back. */
async function amendSlip(tx: Transaction, carried: Carried, back: readonly Line[]): Promise<void> {
  if (!carried.slipId) return;
  const lines = carried.lines.flatMap(({ lineId, quantity }) => {
    const kept = addQuantities(quantity, -(back.find(({ id }) => id === lineId)?.quantity ?? 0));
    return kept > 0 ? { lineId, quantity: kept } : [];
  });
  const isIt = eq(goodsSlips.id, carried.slipId);
  if (lines.length > 0) await tx.update(goodsSlips).set({ lines }).where(isIt);
  else await tx.delete(goodsSlips).where(isIt);
}

/** Had its goods been in the shop when all its money went back, that would have cancelled it. */
function wouldLeaveForFree(order: Order): boolean {
  if (paymentStatusOf(order) !== 'refunded' || hasPartsOut(order.slips, order.lines)) return false;
  return order.terms === 'prepaid' || isCovered(order);
}

/**
 * Goods that left and never reached their customer are in the shop again, as if they had not gone:
 * on hand and, unless the order was cancelled, reserved. Unlike a return, it changes no price.
 */
export async function bringBack(
  tx: Transaction,
  order: LockedOrder,
  carried: Carried,
  actor: Actor,
): Promise<void> {
  // What staff have already recorded as a return does not come back a second time.
  const back = linesOn(carried, order.lines)
    .map((line) => ({ ...line, quantity: Math.min(line.quantity, withCustomer(line)) }))
    .filter(({ quantity }) => quantity > 0);
  if (back.length === 0) return;

  const goods = byProduct(back, ({ quantity }) => quantity);
  const cause = { orderId: order.id, actor };
  await moveGoods(tx, goods, { kind: 'return', ...cause });
  if (order.state === 'placed') await moveGoods(tx, goods, { kind: 'reserve', ...cause });
  for (const { id, handedOver, quantity } of back) {
    const figure = { handedOver: addQuantities(handedOver, -quantity) };
    await tx.update(orderItems).set(figure).where(eq(orderItems.id, id));
  }
  await amendSlip(tx, carried, back);

  const inShop = await changeOrder(tx, await lockOrder(tx, order.id), {
    kind: 'brought_back',
    set: { stage: 'picking', deliveredAt: null },
    summary: back.map(describeGoods).join('\n'),
    actor,
  });
  if (wouldLeaveForFree(inShop)) await cancelOrder(tx, inShop, { cause: 'refunded', actor });
}
