import { moneyOf } from '#features/payments/ledger.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { StatusChange } from '../admin-contracts.ts';
import { orderStatusLabels } from '../order-labels.ts';
import { nextStatuses, stagesAway, statusOf, type OrderStatus } from '../order-status.ts';
import { isPickup, type Order, type OrderRow } from '../order.ts';
import { cancelOrder } from './cancel-order.ts';
import { changeOrder } from './change-order.ts';
import type { LockedOrder } from './lock-order.ts';
import { handOverTheRest } from './move-goods.ts';
import { lostWords, refuseLostNote } from './order-events.ts';

/** The note given on shipping becomes the tracking note. */
function onReaching(
  order: Order,
  status: OrderStatus,
  note?: string,
): Partial<OrderRow> & Pick<OrderRow, 'stage'> {
  if (status === 'delivered') return { stage: 'delivered', deliveredAt: new Date() };
  if (status !== 'shipped') return { stage: 'picking' };
  return { stage: isPickup(order) ? 'ready' : 'on_the_way', trackingNote: note ?? null };
}

export function refuseLeavingUnpaid(order: Order): void {
  const { balanceCents } = moneyOf(order);
  if (order.terms !== 'prepaid' || balanceCents <= 0 || stagesAway.includes(order.stage)) return;
  const message = `Faltam ${formatMoney(balanceCents)}. Registre o pagamento antes de entregar.`;
  throw new ShopError('STATUS_NOT_ALLOWED', { message });
}

export async function changeStatus(
  tx: Transaction,
  order: LockedOrder,
  { status, note, message }: StatusChange,
  actor: Actor,
): Promise<unknown> {
  const current = statusOf(order);
  if (current === status) {
    if (message && message !== order.cancelMessage) throw lostWords(message);
    return refuseLostNote(tx, order, { actor, note });
  }
  if (!nextStatuses(current).includes(status)) {
    throw new ShopError('STATUS_NOT_ALLOWED', {
      message: `O pedido está como ${orderStatusLabels[current]} e não pode passar para ${orderStatusLabels[status]}.`,
    });
  }
  if (status === 'cancelled')
    return cancelOrder(tx, order, { cause: 'shop', message, actor, note });

  const set = onReaching(order, status, note);
  if (!stagesAway.includes(set.stage)) return changeOrder(tx, order, { set, actor, note });
  refuseLeavingUnpaid(order);
  return changeOrder(tx, await handOverTheRest(tx, order, actor), { set, actor, note });
}
