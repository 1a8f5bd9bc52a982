import type { Order } from '#features/orders/order.ts';
import type { InfinitePayConfig } from '#server/config.ts';
import { ShopError } from '#server/errors.ts';
import type { PaymentNotice } from '../contracts.ts';
import { findAccount, payeeOf, realAccount, SIMULATOR_PAYEE, type Merchant } from './account.ts';
import { checkPayment, type CheckedPayment } from './infinitepay.ts';

/** Today's account, and any that this order's links were made for. Pretend money is not carried over. */
async function accountsOf(shop: Merchant, order: Order): Promise<InfinitePayConfig[]> {
  const current = await findAccount(shop);
  const payees = new Set(order.links.map(({ payee }) => payee ?? ''));
  payees.delete(SIMULATOR_PAYEE);
  if (current) payees.delete(payeeOf(current));
  const former = [...payees].map((handle) => realAccount(shop.config.payment, handle));
  return [current, ...former].filter((account) => account !== null);
}

/** Null: no account knows of it. Throws when one that might could not be asked. */
export async function findPayment(
  shop: Merchant,
  order: Order,
  notice: PaymentNotice,
): Promise<CheckedPayment | null> {
  const accounts = await accountsOf(shop, order);
  if (accounts.length === 0) throw new ShopError('PAYMENT_OFF');

  const answers = await Promise.allSettled(
    accounts.map((account) => checkPayment(account, notice)),
  );
  for (const answer of answers) {
    if (answer.status === 'fulfilled' && answer.value) return answer.value;
  }
  const failure = answers.find((answer) => answer.status === 'rejected');
  if (failure) throw failure.reason;
  return null;
}
