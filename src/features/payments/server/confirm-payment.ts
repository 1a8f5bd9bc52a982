import { sql } from 'drizzle-orm';
import { lockOrder } from '#features/orders/server/change-status.ts';
import { approveOrder } from '#features/orders/server/order-payment.ts';
import { findOrderByReference } from '#features/orders/server/order-queries.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { payments } from '#server/schema/payments.ts';
import type { Shop } from '#server/shop.ts';
import type { PaymentNotice } from '../contracts.ts';
import { flagFor } from '../judge-payment.ts';
import { paymentAccount } from './checkout-link.ts';
import { checkPayment, type CheckedPayment } from './infinitepay.ts';

async function isRecorded(db: Database, transactionNsu: string): Promise<boolean> {
  const same = sql`lower(${payments.transactionNsu}) = lower(${transactionNsu})`;
  return (await db.$count(payments, same)) > 0;
}

async function recordPayment(
  db: Database,
  orderId: string,
  { orderNsu, transactionNsu, slug }: PaymentNotice,
  payment: CheckedPayment,
): Promise<void> {
  await db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId);
    const isTiedToOrder = orderNsu === order.paymentReference;
    const flag = flagFor(order, { amountCents: payment.amountCents, isTiedToOrder });

    const [isNew] = await tx
      .insert(payments)
      .values({ orderId, transactionNsu, invoiceSlug: slug, ...payment, flag })
      .onConflictDoNothing()
      .returning({ id: payments.id });
    if (isNew && flag) await queueMail(tx, orderId, ['shop_payment_flagged']);
    if (isNew && (flag === null || flag === 'late')) {
      await approveOrder(tx, order, { transactionNsu, captureMethod: payment.captureMethod });
    }
  });
}

/**
 * The one way a payment gets in, for the webhook and the return page alike, any number of times.
 * The notice is unsigned, so only the provider's own answer counts. Whatever money that confirms
 * is recorded; it approves the order only when it is the exact amount.
 *
 * @param ownReference Our number for the order, for when the provider has put its own in the notice.
 * @returns Whether the transaction is real, and so now on record.
 */
export async function confirmPayment(
  { db, config }: Shop,
  notice: PaymentNotice,
  ownReference?: string,
): Promise<boolean> {
  const order =
    (await findOrderByReference(db, notice.orderNsu)) ??
    (ownReference ? await findOrderByReference(db, ownReference) : undefined);
  if (!order) throw new ShopError('ORDER_NOT_FOUND');
  if (await isRecorded(db, notice.transactionNsu)) return true;

  const payment = await checkPayment(paymentAccount(config), notice);
  if (payment) await recordPayment(db, order.id, notice, payment);
  return payment !== null;
}
