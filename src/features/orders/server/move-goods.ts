import { eq, sql } from 'drizzle-orm';
import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { availableFrom } from '#features/inventory/stock-level.ts';
import { formatQuantity } from '#lib/quantity.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orderItems } from '#server/schema/orders.ts';
import { byProduct, leftToHandOver } from '../goods.ts';
import type { LockedOrder } from './lock-order.ts';

/** Takes off the books whatever has not left yet, so that no unit can leave twice. */
export async function handOverTheRest(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  const leaving = byProduct(order.lines, leftToHandOver);
  await moveGoods(tx, leaving, { kind: 'dispatch', orderId: order.id, actor });
  await tx
    .update(orderItems)
    .set({ handedOver: sql`${orderItems.quantity}` })
    .where(eq(orderItems.orderId, order.id));
  return { ...order, lines: order.lines.map((line) => ({ ...line, handedOver: line.quantity })) };
}

/** The first release took a pickup's goods off the books as soon as they were set aside. */
function wasDeductedWhenSetAside({ stage, lines }: LockedOrder): boolean {
  return stage === 'ready' && lines.every((line) => leftToHandOver(line) === 0);
}

/** Puts back on sale whatever is still in the shop. */
export async function releaseGoods(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<LockedOrder> {
  const cause = { orderId: order.id, actor };
  if (!wasDeductedWhenSetAside(order)) {
    await moveGoods(tx, byProduct(order.lines, leftToHandOver), { kind: 'release', ...cause });
    return order;
  }
  const setAside = byProduct(order.lines, ({ handedOver }) => handedOver);
  await moveGoods(tx, setAside, { kind: 'return', ...cause });
  await tx.update(orderItems).set({ handedOver: 0 }).where(eq(orderItems.orderId, order.id));
  return { ...order, lines: order.lines.map((line) => ({ ...line, handedOver: 0 })) };
}

/** Takes back the stock that a cancelled order let go, or says what has been sold since. */
export async function reserveAgain(
  tx: Transaction,
  order: LockedOrder,
  actor: Actor,
): Promise<void> {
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
