import type { Actor } from '#server/actor.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { changeStatus, lockOrder } from './change-status.ts';

/** A customer may give up on an order only while it is unpaid; after that, money has to go back. */
export async function cancelOwnOrder(
  db: Database,
  id: string,
  { customerId, actor }: { customerId: string; actor: Actor },
): Promise<void> {
  await db.transaction(async (tx) => {
    const order = await lockOrder(tx, id);
    if (order.customerId !== customerId) throw new ShopError('ORDER_NOT_FOUND');
    if (order.status !== 'pending' && order.status !== 'cancelled') {
      const message = 'Este pedido já foi pago. Para cancelar, fale com a loja.';
      throw new ShopError('STATUS_NOT_ALLOWED', { message });
    }
    await changeStatus(tx, order, 'cancelled', { actor, note: 'Cancelado pelo cliente' });
  });
}
