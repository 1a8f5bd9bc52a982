import { sql } from 'drizzle-orm';
import { changeOrder } from '#features/orders/server/change-order.ts';
import { lockOrder } from '#features/orders/server/lock-order.ts';
import { findOrderByReference } from '#features/orders/server/read-orders.ts';
import { THE_SHOP } from '#server/actor.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { queueMail } from '#server/mail/outbox.ts';
import { ledgerEntries } from '#server/schema/ledger.ts';
import type { Shop } from '#server/shop.ts';
import type { PaymentNotice } from '../contracts.ts';
import { flagFor } from '../judge-payment.ts';
import { findPayment } from './find-payment.ts';
import type { CheckedPayment } from './infinitepay.ts';
import { recordPayment } from './record-payment.ts';

async function isRecorded(db: Database, transactionNsu: string): Promise<boolean> {
  const same = sql`lower(${ledgerEntries.transactionNsu}) = lower(${transactionNsu})`;
  return (await db.$count(ledgerEntries, same)) > 0;
}

async function recordArrival(
  tx: Transaction,
  orderId: string,
  { orderNsu, transactionNsu, slug }: PaymentNotice,
  checked: CheckedPayment,
): Promise<void> {
  const order = await lockOrder(tx, orderId);
  // The webhook and the buyer's return often report it at the same moment.
  const isIt = (nsu: string | null): boolean => nsu?.toLowerCase() === transactionNsu.toLowerCase();
  if (order.ledger.some((entry) => isIt(entry.transactionNsu))) return;

  const { amountCents, installments } = checked;
  const flag = flagFor(order, { amountCents, isTiedToOrder: orderNsu === order.paymentReference });
  const payment = {
    id: crypto.randomUUID(),
    amountCents,
    method: checked.captureMethod,
    transactionNsu,
    invoiceSlug: slug,
    buyerPaidCents: checked.paidAmountCents,
    installments,
    flag,
  };
  if (flag === null) {
    await recordPayment(tx, order, payment, { actor: THE_SHOP });
    return;
  }

  // A late payment is surely this order's, so it is received. The order stays cancelled, for its
  // goods may have been sold.
  const isLate = flag === 'late';
  await changeOrder(tx, order, {
    kind: isLate ? 'status' : 'payment_held',
    entries: [{ ...payment, kind: isLate ? 'payment' : 'held' }],
    actor: THE_SHOP,
  });
  await queueMail(tx, orderId, ['shop_payment_flagged', 'payment_under_review'], payment.id);
}

/**
 * The one way the provider's money gets in, for the webhook and the return page alike, any number
 * of times. The notice is unsigned, so only the provider's own answer counts.
 *
 * @param ownReference Our number for the order, for when the provider has put its own in the notice.
 * @returns Whether the transaction is real, and so now on record.
 */
export async function confirmPayment(
  shop: Shop,
  notice: PaymentNotice,
  ownReference?: string,
): Promise<boolean> {
  const { db } = shop;
  const order =
    (await findOrderByReference(db, notice.orderNsu)) ??
    (ownReference ? await findOrderByReference(db, ownReference) : undefined);
  if (!order) throw new ShopError('ORDER_NOT_FOUND');
  if (await isRecorded(db, notice.transactionNsu)) return true;

  const checked = await findPayment(shop, order, notice);
  if (checked) await db.transaction((tx) => recordArrival(tx, order.id, notice, checked));
  return checked !== null;
}
