import { isPickup, type OrderRow } from '#features/orders/order.ts';
import { leadingPayment, moneyOf, type Account } from './ledger.ts';
import { laterMethodOf } from './pay-later.ts';

/** `approved` is the provider's word; `paid` is a person's. */
export type PaymentStatus = 'pending' | 'approved' | 'paid' | 'failed' | 'cancelled' | 'refunded';

export function isPaid(paymentStatus: PaymentStatus): boolean {
  return paymentStatus === 'approved' || paymentStatus === 'paid';
}

export function paymentStatusOf(
  account: Account & Partial<Pick<OrderRow, 'terms'>>,
): PaymentStatus {
  const { receivedCents, netCents, balanceCents } = moneyOf(account);
  // Goods that all came back before they were paid for leave no payment to wait for.
  const isCalledOff =
    account.state === 'cancelled' ||
    (balanceCents === 0 && account.lines.some(({ returned }) => returned > 0));
  if (receivedCents === 0) return isCalledOff ? 'cancelled' : 'pending';
  const { terms = 'prepaid' } = account;
  if (terms !== 'prepaid' && balanceCents > 0) return 'pending';
  if (netCents === 0) return 'refunded';
  if (balanceCents > 0) return 'pending';
  return leadingPayment(account.ledger)?.transactionNsu ? 'approved' : 'paid';
}

/** How an order was paid. Until it is, the provider's name, or else when it is to be paid. */
export function paymentSourceOf(order: Account & Pick<OrderRow, 'terms' | 'delivery'>): {
  paymentMethod: string;
  paymentProvider: string;
} {
  const payment = leadingPayment(order.ledger);
  if (!payment && order.terms !== 'prepaid') {
    const paymentMethod = laterMethodOf({ terms: order.terms, isPickup: isPickup(order) });
    return { paymentMethod, paymentProvider: 'manual' };
  }
  const isByHand = payment?.kind === 'payment' && payment.transactionNsu === null;
  return {
    paymentMethod: payment?.method ?? 'infinitepay',
    paymentProvider: isByHand ? 'manual' : 'infinitepay',
  };
}
