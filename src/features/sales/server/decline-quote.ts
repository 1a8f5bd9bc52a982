import type { Order } from '#features/orders/order.ts';
import { changeOrder } from '#features/orders/server/change-order.ts';
import { lockOrderOrQuote } from '#features/orders/server/lock-order.ts';
import type { Authorship } from '#features/orders/server/order-events.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';

/** Closes an orçamento for good. Null: it was closed already. */
export async function declineQuote(
  tx: Transaction,
  id: string,
  authorship: Authorship,
): Promise<Order | null> {
  const order = await lockOrderOrQuote(tx, id);
  if (!order.quotedAt) throw new ShopError('QUOTE_NOT_FOUND');
  if (order.state !== 'quote') throw new ShopError('QUOTE_ACCEPTED', { details: { orderId: id } });
  if (order.quoteDeclinedAt) return null;
  const set = { quoteDeclinedAt: new Date() };
  return changeOrder(tx, order, { kind: 'quote_declined', set, ...authorship });
}
