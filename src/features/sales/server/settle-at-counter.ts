import { changeOrder } from '#features/orders/server/change-order.ts';
import type { LockedOrder } from '#features/orders/server/lock-order.ts';
import { handOverTheRest } from '#features/orders/server/move-goods.ts';
import type { ManualMethod } from '#features/payments/payment-methods.ts';
import { recordPayment } from '#features/payments/server/record-payment.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { queueMail } from '#server/mail/outbox.ts';
import type { Finish } from '../admin-contracts.ts';

const NOTE = 'Recebido na venda';

export interface AtCounter {
  finish: Finish;
  paymentMethod?: ManualMethod | undefined;
  idempotencyKey?: string;
  actor: Actor;
}

/** Takes the money and hands over the goods of an order just placed, as far as that happened. */
export async function settleAtCounter(
  tx: Transaction,
  order: LockedOrder,
  { finish, paymentMethod: method, idempotencyKey, actor }: AtCounter,
): Promise<void> {
  const payment = method && { method, amountCents: order.totalCents, idempotencyKey };
  const authorship = { actor, note: NOTE };
  if (finish !== 'handed_over') {
    if (payment) await recordPayment(tx, order, payment, authorship);
    else await queueMail(tx, order.id, ['order_received']);
    return;
  }

  // It never stops at "confirmed", whose e-mails would say that the goods are about to be picked.
  const entries = payment ? [{ ...payment, kind: 'payment' } as const] : [];
  const paid = payment
    ? await changeOrder(tx, order, { kind: 'payment', entries, ...authorship })
    : order;
  const set = { stage: 'delivered', deliveredAt: new Date() } as const;
  await changeOrder(tx, await handOverTheRest(tx, paid, actor), { set, actor });
}
