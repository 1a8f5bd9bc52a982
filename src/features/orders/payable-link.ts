import type { OrderSummary } from './contracts.ts';

/** The link that may be handed to a customer. A paid order keeps its last one, only as a record. */
export function payableLinkOf(
  order: Pick<OrderSummary, 'checkoutUrl' | 'balanceCents' | 'status'>,
): string | null {
  return order.balanceCents > 0 && order.status !== 'cancelled' ? order.checkoutUrl : null;
}
