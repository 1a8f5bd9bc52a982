import type { Viewer } from '#features/auth/contracts.ts';
import { claimSlot } from '#features/delivery/server/claim-slot.ts';
import { moveGoods } from '#features/inventory/server/move-goods.ts';
import { lockStock } from '#features/inventory/server/stock-levels.ts';
import { changeOrder } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { reserveSetAside } from '#features/orders/server/move-goods.ts';
import { addPrivateNote } from '#features/orders/server/order-notes.ts';
import { replaceLines } from '#features/orders/server/replace-lines.ts';
import { admitAtVersion, type Keyed } from '#features/orders/server/submission.ts';
import { formatMoney } from '#lib/money.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { reservedBeyond } from '../stock-changes.ts';
import { checkPlan } from './check-plan.ts';
import { planAmendment, type LocatedAmendment, type Plan } from './plan-amendment.ts';

function refuseUnexpectedTotal({ after: { totalCents } }: Plan, expectedCents = totalCents): void {
  if (totalCents === expectedCents) return;
  const message = `O total mudou para ${formatMoney(totalCents)}. Confira antes de salvar.`;
  throw new ShopError('TOTAL_CHANGED', { message, details: { totalCents } });
}

async function moveReservations(
  tx: Transaction,
  { before, after }: Plan,
  actor: Actor,
): Promise<void> {
  const cause = { orderId: after.id, actor };
  await moveGoods(tx, reservedBeyond(after.lines, before.lines), { kind: 'release', ...cause });
  await moveGoods(tx, reservedBeyond(before.lines, after.lines), { kind: 'reserve', ...cause });
}

/** Changes what has not left of an order or an orçamento. The customer's lock must be held. */
export async function amendOrder(
  tx: Transaction,
  order: LockedOrder,
  { seller, locality, ...request }: Keyed<LocatedAmendment> & { seller: Viewer },
  actor: Actor,
): Promise<void> {
  const submission = await admitAtVersion(tx, order.id, request);
  if (!submission) return;
  const { note, expectedTotalCents } = request;
  const plan = await planAmendment(tx, order, { ...request, locality });
  if (plan.changes.length === 0)
    return note ? addPrivateNote(tx, order, { note }, actor) : undefined;

  const isPlaced = order.state === 'placed';
  const touched = [...order.lines, ...plan.after.lines].flatMap(({ productId }) => productId ?? []);
  if (isPlaced) await lockStock(tx, touched);
  await checkPlan(tx, plan, seller);
  refuseUnexpectedTotal(plan, expectedTotalCents);
  if (plan.claim) await claimSlot(tx, { ...plan.claim, override: request.overbook });

  const inShop = await reserveSetAside(tx, order, actor);
  if (isPlaced) await moveReservations(tx, plan, actor);
  await changeOrder(tx, await replaceLines(tx, inShop, plan.after.lines), {
    kind: 'edited',
    set: plan.set,
    entries: plan.entries,
    confirmsIfCovered: true,
    summary: plan.changes.join('\n'),
    note,
    actor,
    ...submission,
  });
  if (isPlaced) await queueMail(tx, order.id, ['order_edited']);
}
