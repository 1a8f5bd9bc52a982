import { isOwedLater } from '#features/payments/pay-later.ts';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { CancelCause } from '#server/schema/orders.ts';
import { mayBuyerCancel } from '../may-cancel.ts';
import { detailOf } from '../order-views.ts';
import { hasPartsOut } from '../goods.ts';
import { changeOrder } from './change-order.ts';
import { lockOwnOrder, type LockedOrder } from './lock-order.ts';
import { releaseGoods } from './move-goods.ts';
import type { Authorship } from './order-events.ts';

/** Nothing is due on a cancelled order, so the parts that the customer has would be a gift. */
function refusePartsOut({ slips, lines }: LockedOrder, cause: CancelCause): void {
  if (!hasPartsOut(slips, lines)) return;
  const remedy =
    cause === 'customer'
      ? 'Para cancelar o restante, fale com a loja.'
      : 'Altere o pedido para tirar o que falta, ou registre antes a devolução do que saiu.';
  throw new ShopError('STATUS_NOT_ALLOWED', { message: `Parte deste pedido já saiu. ${remedy}` });
}

/** Money that arrived stays on the ledger, and the shop owes it from now on. */
export async function cancelOrder(
  tx: Transaction,
  order: LockedOrder,
  { cause, message, ...authorship }: Authorship & { cause: CancelCause; message?: string },
): Promise<LockedOrder> {
  if (order.state === 'cancelled') return order;
  refusePartsOut(order, cause);
  return changeOrder(tx, await releaseGoods(tx, order, authorship.actor), {
    set: { state: 'cancelled', cancelCause: cause, cancelMessage: message ?? null },
    ...authorship,
  });
}

export async function cancelOwnOrder(
  db: Database,
  id: string,
  { customerId, actor }: { customerId: string; actor: Actor },
): Promise<void> {
  await db.transaction(async (tx) => {
    const order = await lockOwnOrder(tx, id, customerId);
    if (order.state === 'cancelled') return;
    const detail = detailOf(order);
    if (!mayBuyerCancel(detail)) {
      const obstacle = isOwedLater(detail) ? 'já saiu da loja' : 'já foi pago';
      const message = `Este pedido ${obstacle}. Para cancelar, fale com a loja.`;
      throw new ShopError('STATUS_NOT_ALLOWED', { message });
    }
    await cancelOrder(tx, order, { cause: 'customer', actor, note: 'Cancelado pelo cliente' });
    // Somebody may be loading it.
    if (order.stage !== 'unconfirmed') await queueMail(tx, id, ['shop_order_cancelled']);
  });
}
