import { takeBackAdjustment } from '#features/payments/adjustment.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { GoodsReturn } from '../goods-contracts.ts';
import { wasDeductedWhenSetAside } from '../goods.ts';
import { returnedCentsOf } from '../returns.ts';
import { describeGoods, linesOn } from '../slips.ts';
import { changeOrder } from './change-order.ts';
import type { LockedOrder } from './lock-order.ts';
import { admitAtVersion, type Keyed } from './submission.ts';
import { writeSlip } from './write-slip.ts';

/** Goods that had left come back. It lowers what is due, and a refund is recorded apart. */
export async function recordReturn(
  tx: Transaction,
  order: LockedOrder,
  request: Keyed<GoodsReturn>,
  actor: Actor,
): Promise<void> {
  const submission = await admitAtVersion(tx, order.id, request);
  if (!submission) return;
  if (wasDeductedWhenSetAside(order)) {
    const message = 'Os itens deste pedido ainda não saíram da loja.';
    throw new ShopError('STATUS_NOT_ALLOWED', { message });
  }

  const { lines, restock, replacesAdjustment, note } = request;
  const goodsBack = { kind: 'return', lines, isRestocked: restock } as const;
  const { moved, slip } = await writeSlip(tx, order, goodsBack, actor);
  const worthCents = returnedCentsOf(moved.lines) - returnedCentsOf(order.lines);
  const { entries, remarks } = takeBackAdjustment(order, replacesAdjustment ? worthCents : 0);
  const summary = [
    ...linesOn(slip, order.lines).map(describeGoods),
    `Valor dos itens: ${formatMoney(worthCents)}`,
    ...remarks,
    restock ? 'Voltaram ao estoque' : 'Não voltaram ao estoque',
  ].join('\n');

  await changeOrder(tx, moved, {
    kind: 'goods_returned',
    confirmsIfCovered: true,
    entries,
    summary,
    note,
    actor,
    ...submission,
  });
  await queueMail(tx, order.id, ['goods_returned'], slip.id);
}
