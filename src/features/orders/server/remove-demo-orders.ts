import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { forgetOrdersInLedger, lockStock } from '#features/inventory/server/stock-levels.ts';
import type { Actor } from '#server/actor.ts';
import { isAnyOf } from '#server/database/bulk.ts';
import type { Transaction } from '#server/database/database.ts';
import { forgetMailAbout } from '#server/mail/outbox.ts';
import { goodsSlips } from '#server/schema/goods-slips.ts';
import { ledgerEntries, paymentLinks } from '#server/schema/ledger.ts';
import { orderEvents } from '#server/schema/order-events.ts';
import { orderItems, orders } from '#server/schema/orders.ts';
import { withdrawals } from '#server/schema/withdrawals.ts';
import { byProduct, leftToHandOver } from '../goods.ts';
import { readOrders } from './read-orders.ts';

/** Each goes before any table that it refers to. */
const partsOfAnOrder = [
  orderEvents,
  ledgerEntries,
  paymentLinks,
  withdrawals,
  goodsSlips,
  orderItems,
];

const isDemo = eq(orders.isDemo, true);

/** Money that went through the provider is real, and its record is never deleted. */
async function adoptThosePaidOnline(tx: Transaction): Promise<void> {
  const paidOnline = tx
    .select({ id: ledgerEntries.orderId })
    .from(ledgerEntries)
    .where(isNotNull(ledgerEntries.transactionNsu));
  await tx
    .update(orders)
    .set({ isDemo: false })
    .where(and(isDemo, inArray(orders.id, paidOnline)));
}

/**
 * The only orders that are ever deleted. Whatever staff recorded on one goes with it, and what it
 * had reserved goes back on sale. Returns how many there were.
 *
 * @param alsoLock Products whose stock the caller changes next, since stock is locked all at once.
 */
export async function removeDemoOrders(
  tx: Transaction,
  alsoLock: readonly string[],
  actor: Actor,
): Promise<number> {
  await tx.select({ id: orders.id }).from(orders).where(isDemo).orderBy(orders.id).for('update');
  await adoptThosePaidOnline(tx);
  const demo = await readOrders(tx, isDemo);
  const ids = demo.map(({ id }) => id);
  const productIds = demo.flatMap(({ lines }) => lines.flatMap(({ productId }) => productId ?? []));
  await lockStock(tx, [...alsoLock, ...productIds]);

  for (const { id: orderId, state, lines } of demo) {
    const reserved = lines.filter((line) => state === 'placed' && leftToHandOver(line) > 0);
    await moveGoods(tx, byProduct(reserved, leftToHandOver), { kind: 'release', orderId, actor });
  }
  await forgetOrdersInLedger(tx, ids, 'Pedido de demonstração');
  await forgetMailAbout(tx, ids);
  for (const table of partsOfAnOrder) await tx.delete(table).where(isAnyOf(table.orderId, ids));
  await tx.delete(orders).where(isAnyOf(orders.id, ids));
  return ids.length;
}
