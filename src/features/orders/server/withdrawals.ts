import { eq } from 'drizzle-orm';
import type { Actor } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { orders } from '#server/schema/orders.ts';
import { changeStatus, lockOrder } from './change-status.ts';
import { recordOrderEvent, type Authorship } from './order-events.ts';
import type { OrderRow } from './order-queries.ts';

export function hasOpenWithdrawal(order: OrderRow): boolean {
  return order.withdrawalRequestedAt !== null && order.withdrawalClosedAt === null;
}

/** Never refused, however late. An order that was not paid has nothing to settle, and is cancelled. */
export async function requestWithdrawal(
  db: Database,
  id: string,
  { customerId, actor, reason }: { customerId: string; actor: Actor; reason?: string | undefined },
): Promise<void> {
  await db.transaction(async (tx) => {
    const order = await lockOrder(tx, id);
    if (order.customerId !== customerId) throw new ShopError('ORDER_NOT_FOUND');
    if (hasOpenWithdrawal(order)) return;
    const authorship = { actor, note: reason };
    if (!order.paidAt) return changeStatus(tx, order, 'cancelled', authorship);

    await tx
      .update(orders)
      .set({
        withdrawalRequestedAt: new Date(),
        withdrawalReason: reason ?? null,
        withdrawalClosedAt: null,
        withdrawalAnswer: null,
      })
      .where(eq(orders.id, id));
    await recordOrderEvent(tx, order, { kind: 'withdrawal_requested', ...authorship });
    await queueMail(tx, id, ['withdrawal_received', 'shop_withdrawal']);
  });
}

/**
 * Its note is the answer that the customer reads. It moves neither money nor stock.
 *
 * @param order From `lockOrder` in this transaction.
 */
export async function closeWithdrawal(
  tx: Transaction,
  order: OrderRow,
  authorship: Authorship,
): Promise<void> {
  if (!hasOpenWithdrawal(order)) return;
  await tx
    .update(orders)
    .set({ withdrawalClosedAt: new Date(), withdrawalAnswer: authorship.note ?? null })
    .where(eq(orders.id, order.id));
  await recordOrderEvent(tx, order, { kind: 'withdrawal_closed', ...authorship });
  if (authorship.note) await queueMail(tx, order.id, ['withdrawal_answered']);
}
