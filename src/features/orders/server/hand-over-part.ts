import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { SlipLine } from '#server/schema/goods-slips.ts';
import type { Handover } from '../goods-contracts.ts';
import { linesLeft } from '../goods.ts';
import { stagesAway } from '../order-status.ts';
import type { Order, OrderRow } from '../order.ts';
import { describeGoods, linesOn } from '../slips.ts';
import { changeOrder } from './change-order.ts';
import { refuseLeavingUnpaid } from './change-status.ts';
import type { LockedOrder } from './lock-order.ts';
import { reserveSetAside } from './move-goods.ts';
import type { Happening } from './order-events.ts';
import { admitAtVersion, type Keyed } from './submission.ts';
import { writeSlip } from './write-slip.ts';

function stageAfter({ stage, lines }: Order): Partial<OrderRow> {
  if (linesLeft(lines).length === 0) return { stage: 'delivered', deliveredAt: new Date() };
  return stage === 'ready' ? {} : { stage: 'picking' };
}

/** Some of the goods leave and the rest stay reserved. The last part completes the order. */
export async function sendPart(
  tx: Transaction,
  order: LockedOrder,
  lines: SlipLine[],
  happening: Omit<Happening, 'entryId'>,
): Promise<void> {
  const { actor } = happening;
  if (order.state !== 'placed' || stagesAway.includes(order.stage)) {
    throw new ShopError('STATUS_NOT_ALLOWED', { message: 'Este pedido não tem nada a entregar.' });
  }
  refuseLeavingUnpaid(order);

  const inShop = await reserveSetAside(tx, order, actor);
  const part = { kind: 'handover', lines } as const;
  const { moved, slip } = await writeSlip(tx, inShop, part, actor);
  await changeOrder(tx, moved, {
    kind: 'handed_over',
    set: stageAfter(moved),
    summary: linesOn(slip, order.lines).map(describeGoods).join('\n'),
    ...happening,
  });
  await queueMail(tx, order.id, ['goods_handed_over'], slip.id);
}

export async function handOverPart(
  tx: Transaction,
  order: LockedOrder,
  request: Keyed<Handover>,
  actor: Actor,
): Promise<void> {
  const submission = await admitAtVersion(tx, order.id, request);
  if (!submission) return;
  await sendPart(tx, order, request.lines, { actor, note: request.note, ...submission });
}
