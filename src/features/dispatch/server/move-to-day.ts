import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { claimSlot } from '#features/delivery/server/claim-slot.ts';
import { withWeights } from '#features/delivery/server/with-weights.ts';
import { weightOf } from '#features/delivery/weight.ts';
import { linesLeft } from '#features/orders/goods.ts';
import { changeOrder } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { dayOf, formatWeekday } from '#lib/dates.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { NewDay } from '../admin-contracts.ts';
import { waitsForTruck } from '../stop.ts';
import { leavePlannedLoads } from './plan-load.ts';

/** Promises a delivery for another day, tells its customer, and takes it out of its planned load. */
export async function moveToDay(
  tx: Transaction,
  order: LockedOrder,
  { day, period, override }: NewDay,
  actor: Actor,
): Promise<void> {
  if (!waitsForTruck(order)) {
    const message = 'Este pedido não está à espera de entrega.';
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }
  if (day < dayOf(new Date()))
    throw refusalOfFields([{ field: 'day', message: 'Este dia já passou. Escolha outro.' }]);
  const was = order.delivery ?? ({ method: 'delivery', zoneName: '' } as const);
  const delivery = { ...was, day, period: period ?? undefined };
  if (order.delivery?.day === day && order.delivery.period === delivery.period) return;

  const { kilos } = weightOf(await withWeights(tx, linesLeft(order.lines)));
  await claimSlot(tx, { orderId: order.id, day, period, kilos, override });
  if (order.delivery?.day !== day) await leavePlannedLoads(tx, order.id);
  const when = formatWeekday(day) + (period ? ` · ${periodLabels[period]}` : '');
  const summary = `Entrega marcada para ${when}`;
  await changeOrder(tx, order, { kind: 'edited', set: { delivery }, summary, actor });
  await queueMail(tx, order.id, ['order_edited']);
}
