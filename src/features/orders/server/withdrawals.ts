import { eq, sql } from 'drizzle-orm';
import { moneyOf } from '#features/payments/ledger.ts';
import type { Actor } from '#server/actor.ts';
import { onlyRow, type Database, type Transaction } from '#server/database/database.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { withdrawals } from '#server/schema/withdrawals.ts';
import type { Order } from '../order.ts';
import { cancelOrder } from './cancel-order.ts';
import { changeOrder } from './change-order.ts';
import { lockOwnOrder, type LockedOrder } from './lock-order.ts';
import { lostWords } from './order-events.ts';

export function openWithdrawalOf(order: Order): Order['withdrawals'][number] | undefined {
  return order.withdrawals.find(({ closedAt }) => closedAt === null);
}

/** Never refused, however late. An order that was not paid has nothing to settle, and is cancelled. */
export async function requestWithdrawal(
  db: Database,
  orderId: string,
  { customerId, actor, reason }: { customerId: string; actor: Actor; reason?: string | undefined },
): Promise<void> {
  await db.transaction(async (tx) => {
    const order = await lockOwnOrder(tx, orderId, customerId);
    if (openWithdrawalOf(order)) return;
    const authorship = { actor, note: reason };
    if (order.stage === 'unconfirmed' && moneyOf(order).receivedCents === 0) {
      await cancelOrder(tx, order, { cause: 'customer', ...authorship });
      return;
    }

    const { id } = onlyRow(await tx.insert(withdrawals).values({ orderId, reason }).returning());
    await changeOrder(tx, order, { kind: 'withdrawal_requested', ...authorship });
    await queueMail(tx, orderId, ['withdrawal_received', 'shop_withdrawal'], id);
  });
}

/** The customer reads the answer. It moves neither money nor stock. */
export async function closeWithdrawal(
  tx: Transaction,
  order: LockedOrder,
  { answer }: { answer?: string },
  actor: Actor,
): Promise<void> {
  const open = openWithdrawalOf(order);
  if (!open) {
    if (!answer || answer === order.withdrawals.at(-1)?.answer) return;
    throw lostWords(answer);
  }

  await tx
    .update(withdrawals)
    .set({ closedAt: sql`now()`, answer })
    .where(eq(withdrawals.id, open.id));
  await changeOrder(tx, order, { kind: 'withdrawal_closed', actor, note: answer });
  if (answer) await queueMail(tx, order.id, ['withdrawal_answered'], open.id);
}
