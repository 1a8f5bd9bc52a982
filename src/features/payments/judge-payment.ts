import { isPaid, type OrderState } from '#features/orders/order-status.ts';
import type { PaymentFlag } from '#lib/order-states.ts';
import type { PaymentProgress } from './contracts.ts';

interface Arrival {
  amountCents: number;
  /** False when the provider replaced our order number, so that its check proves nothing of ours. */
  isTiedToOrder: boolean;
}

/** Null: this money settles the order. Otherwise, why the owner has to look at it. */
export function flagFor(
  order: OrderState & { totalCents: number },
  { amountCents, isTiedToOrder }: Arrival,
): PaymentFlag | null {
  if (!isTiedToOrder) return 'foreign_reference';
  // Anyone can make a cheaper link with our order number.
  if (amountCents !== order.totalCents) return 'wrong_amount';
  if (isPaid(order.paymentStatus) || order.paymentStatus === 'refunded') return 'duplicate';
  return order.status === 'cancelled' ? 'late' : null;
}

/** What to tell the shopper. Only `paid` means that the goods are on their way. */
export function progressOf(order: OrderState, hasFlaggedPayment: boolean): PaymentProgress {
  const wasPaid = isPaid(order.paymentStatus);
  if (order.paymentStatus === 'refunded') return 'refunded';
  if (wasPaid && order.status !== 'cancelled') return 'paid';
  if (hasFlaggedPayment) return 'review';
  if (order.status !== 'cancelled') return 'pending';
  return wasPaid ? 'cancelled_after_payment' : 'cancelled';
}
