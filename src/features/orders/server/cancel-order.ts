import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { CancelCause } from '#server/schema/orders.ts';
import { changeOrder } from './change-order.ts';
import { lockOwnOrder, type LockedOrder } from './lock-order.ts';
import { releaseGoods } from './move-goods.ts';
import type { Authorship } from './order-events.ts';

/** Money that arrived stays on the ledger, and the shop owes it from now on. */
export async function cancelOrder(
  tx: Transaction,
  order: LockedOrder,
  { cause, message, ...authorship }: Authorship & { cause: CancelCause; message?: string },
): Promise<LockedOrder> {
  if (order.state === 'cancelled') return order;
  return changeOrder(tx, await releaseGoods(tx, order, authorship.actor), {
    set: { state: 'cancelled', cancelCause: cause, cancelMessage: message ?? null },
    ...authorship,
  });
}

/** A customer may give up on an order only until it is confirmed; after that, money has to go back. */
export async function cancelOwnOrder(
  db: Database,
  id: string,
  { customerId, actor }: { customerId: string; actor: Actor },
): Promise<void> {
  await db.transaction(async (tx) => {
    const order = await lockOwnOrder(tx, id, customerId);
    if (order.state !== 'cancelled' && order.stage !== 'unconfirmed') {
      const message = 'Este pedido já foi pago. Para cancelar, fale com a loja.';
      throw new ShopError('STATUS_NOT_ALLOWED', { message });
    }
    await cancelOrder(tx, order, { cause: 'customer', actor, note: 'Cancelado pelo cliente' });
  });
}
