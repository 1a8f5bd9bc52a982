import { and, eq, inArray, isNotNull, or, type Placeholder, type SQL } from 'drizzle-orm';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { fingerprintOf as fingerprintOfJson } from '#server/fingerprint.ts';
import { orders } from '#server/schema/orders.ts';
import { isCommitted } from '../commitment.ts';
import type { OrderRequest } from '../contracts.ts';
import { productLinesOf } from '../goods.ts';
import { detailOf } from '../order-views.ts';
import type { Order } from '../order.ts';
import { cancelOrder } from './cancel-order.ts';
import { lockOrder, type LockedOrder } from './lock-order.ts';
import { readOrders } from './read-orders.ts';

/** The customer's own orders, and those placed with no account, which belong to whoever knows their key. */
export function wasSentBy(
  customerId: string | Placeholder | undefined,
  keys: readonly (string | Placeholder)[],
): SQL | undefined {
  const isTheirs = customerId ? eq(orders.customerId, customerId) : undefined;
  return and(inArray(orders.idempotencyKey, keys), or(isTheirs, isNotNull(orders.guestNetwork)));
}

/** The orders that these idempotency keys made, from the oldest. */
export function readSentOrders(
  db: Database,
  customerId: string | undefined,
  keys: readonly string[],
): Promise<Order[]> {
  return readOrders(db, wasSentBy(customerId, keys));
}

/** What a request replaces is no part of what it orders, and is left out once that is done. */
export function fingerprintOf(request: OrderRequest): string {
  return fingerprintOfJson({ ...request, replacesKeys: undefined });
}

/** The order that this very submission made before, if it made one. */
export async function findResent(
  tx: Transaction,
  sent: { customerId?: string; idempotencyKey: string; request: OrderRequest },
): Promise<Order | undefined> {
  const [order] = await readSentOrders(tx, sent.customerId, [sent.idempotencyKey]);
  if (order && order.requestFingerprint !== fingerprintOf(sent.request)) {
    throw new ShopError('KEY_REUSED');
  }
  return order;
}

/**
 * Frees what the replaced orders hold, for the order that this transaction is about to place.
 *
 * @returns Whether there were any.
 */
export async function cancelReplaced(
  tx: Transaction,
  { customerId, actor, request }: { customerId: string; actor: Actor; request: OrderRequest },
): Promise<boolean> {
  const { replacesKeys = [], items } = request;
  if (replacesKeys.length === 0) return false;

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
  return replaced.length > 0;
}
