import type { OrderDetail } from './contracts.ts';

/** It was confirmed, or some money came for it: its buyer must not be led to order it again. */
export function isCommitted({
  status,
  receivedCents,
  paymentsUnderReview,
}: Pick<OrderDetail, 'status' | 'receivedCents' | 'paymentsUnderReview'>): boolean {
  if (status !== 'pending') return status !== 'cancelled';
  return receivedCents > 0 || paymentsUnderReview.length > 0;
}
