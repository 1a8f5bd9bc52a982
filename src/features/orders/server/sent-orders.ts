import { and, eq, inArray } from 'drizzle-orm';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { orders } from '#server/schema/orders.ts';
import { isCommitted } from '../commitment.ts';
import type { OrderRequest } from '../contracts.ts';
import { productLinesOf } from '../goods.ts';
import { detailOf } from '../order-views.ts';
import type { Order } from '../order.ts';
import { cancelOrder } from './cancel-order.ts';
import { lockOrder, type LockedOrder } from './lock-order.ts';
import { readOrders } from './read-orders.ts';

/** The orders that these idempotency keys made, from the oldest. */
export function readSentOrders(
  db: Database,
  customerId: string,
  keys: readonly string[],
): Promise<Order[]> {
  return readOrders(
    db,
    and(eq(orders.customerId, customerId), inArray(orders.idempotencyKey, keys)),
  );
}

/** Frees what the replaced orders hold, for the order that this transaction is about to place. */
export async function cancelReplaced(
  tx: Transaction,
  { customerId, actor, request }: { customerId: string; actor: Actor; request: OrderRequest },
): Promise<void> {
  const { replacesKeys = [], items } = request;
  if (replacesKeys.length === 0) return;

  const replaced: LockedOrder[] = [];
  for (const { id } of await readSentOrders(tx, customerId, replacesKeys)) {
    replaced.push(await lockOrder(tx, id));
  }
  const details = replaced.map(detailOf);
  const standing = details.find(isCommitted);
  if (standing) {
    throw new ShopError('REPLACED_ORDER_STANDS', { details: { standingOrderId: standing.id } });
  }

  // Old and new goods in one lock: taken in two turns, they could deadlock with another order's.
  const goods = [...items, ...details.flatMap(productLinesOf)].map(({ productId }) => productId);
  await lockStock(tx, goods);
  for (const order of replaced) {
    await cancelOrder(tx, order, { cause: 'replaced', actor, note: 'Trocado por um novo pedido' });
  }
}
