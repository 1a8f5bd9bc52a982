import type { OrderDetail } from '#features/orders/contracts.ts';
import type { PaymentProgress } from './contracts.ts';
import { isPaid } from './payment-status.ts';

/** What to tell the shopper. Only `paid` means that the goods are on their way. */
export function progressOf({
  status,
  paymentStatus,
  paymentsUnderReview,
}: Pick<OrderDetail, 'status' | 'paymentStatus' | 'paymentsUnderReview'>): PaymentProgress {
  const wasPaid = isPaid(paymentStatus);
  if (wasPaid && status !== 'cancelled') return 'paid';
  if (paymentsUnderReview.length > 0) return 'review';
  if (paymentStatus === 'refunded') return 'refunded';
  if (status !== 'cancelled') return 'pending';
  return wasPaid ? 'cancelled_after_payment' : 'cancelled';
}
