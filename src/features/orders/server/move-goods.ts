import { eq, sql } from 'drizzle-orm';
import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { availableFrom } from '#features/inventory/stock-level.ts';
import { formatQuantity } from '#lib/quantity.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderItems } from '#server/schema/orders.ts';
import {
  byProduct,
  leftToHandOver,
  linesLeft,
  trueLinesOf,
  wasDeductedWhenSetAside,
} from '../goods.ts';
import type { LockedOrder } from './lock-order.ts';
import { writeSlip } from './write-slip.ts';

/** Takes off the books whatever has not left yet, so that no unit can leave twice. */
export async function handOverTheRest(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  const rest = linesLeft(order.lines).map(({ id, quantity }) => ({ lineId: id, quantity }));
  // The last of several parts gets a sheet like the others.
  if (rest.length > 0 && order.slips.length > 0) {
    return (await writeSlip(tx, order, { kind: 'handover', lines: rest }, actor)).moved;
  }

  const leaving = byProduct(order.lines, leftToHandOver);
  await moveGoods(tx, leaving, { kind: 'dispatch', orderId: order.id, actor });
  await tx
    .update(orderItems)
    .set({ handedOver: sql`${orderItems.quantity}` })
    .where(eq(orderItems.orderId, order.id));
  return { ...order, lines: order.lines.map((line) => ({ ...line, handedOver: line.quantity })) };
}

/** Brings an order that the first release set aside into today's books: on hand, and reserved. */
export async function reserveSetAside(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  if (!wasDeductedWhenSetAside(order)) return order;
  const inShop = await putBackSetAside(tx, order, actor);
  const cause = { kind: 'reserve', orderId: order.id, actor } as const;
  await moveGoods(tx, byProduct(inShop.lines, leftToHandOver), cause);
  return inShop;
}

async function putBackSetAside(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  const setAside = byProduct(order.lines, ({ handedOver }) => handedOver);
  await moveGoods(tx, setAside, { kind: 'return', orderId: order.id, actor });
  await tx.update(orderItems).set({ handedOver: 0 }).where(eq(orderItems.orderId, order.id));
  return { ...order, lines: trueLinesOf(order) };
}

/** Puts back on sale whatever is still in the shop. */
export async function releaseGoods(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  if (wasDeductedWhenSetAside(order)) return putBackSetAside(tx, order, actor);
  const cause = { kind: 'release', orderId: order.id, actor } as const;
  await moveGoods(tx, byProduct(order.lines, leftToHandOver), cause);
  return order;
}

/** Takes back the stock that a cancelled order let go, or says what has been sold since. */
export async function reserveAgain(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<void> {
  if (order.lines.some(({ returned }) => returned > 0)) {
    const message =
      'Este pedido teve itens devolvidos e não pode ser reaberto. Faça uma nova venda.';
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }
  const wanted = byProduct(order.lines, leftToHandOver);
  const stock = await lockStock(tx, [...wanted.keys()]);
  const missing = [...wanted].flatMap(([productId, quantity]) => {
    const available = availableFrom(stock.get(productId));
    if (available === null || available >= quantity) return [];
    const name = order.lines.find((line) => line.productId === productId)?.productName;
    return `${name} (pedido: ${formatQuantity(quantity)}, disponível: ${formatQuantity(available)})`;
  });
  if (missing.length > 0) {
    const message = `Falta estoque para entregar: ${missing.join('; ')}. Reponha o estoque ou devolva o pagamento.`;
    throw new ShopError('OUT_OF_STOCK', { message });
  }
  await moveGoods(tx, wanted, { kind: 'reserve', orderId: order.id, actor }, stock);
}
