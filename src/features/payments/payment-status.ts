import { leadingPayment, moneyOf, type Account } from './ledger.ts';

/** `approved` is the provider's word; `paid` is a person's. */
export type PaymentStatus = 'pending' | 'approved' | 'paid' | 'failed' | 'cancelled' | 'refunded';

export function isPaid(paymentStatus: PaymentStatus): boolean {
  return paymentStatus === 'approved' || paymentStatus === 'paid';
}

export function paymentStatusOf(account: Account): PaymentStatus {
  const { receivedCents, netCents, balanceCents } = moneyOf(account);
  if (receivedCents === 0) return account.state === 'cancelled' ? 'cancelled' : 'pending';
  if (netCents === 0) return 'refunded';
  if (balanceCents > 0) return 'pending';
  return leadingPayment(account.ledger)?.transactionNsu ? 'approved' : 'paid';
}

/** How an order was paid. Until it is, both are the provider's name. */
export function paymentSourceOf({ ledger }: Account): {
  paymentMethod: string;
  paymentProvider: string;
} {
  const payment = leadingPayment(ledger);
  const isByHand = payment?.kind === 'payment' && payment.transactionNsu === null;
  return {
    paymentMethod: payment?.method ?? 'infinitepay',
    paymentProvider: isByHand ? 'manual' : 'infinitepay',
  };
}
