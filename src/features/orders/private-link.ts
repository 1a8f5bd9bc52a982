import type { OrderRow } from './order.ts';

/** Carries the key of an order's private link to the API. */
export const ORDER_KEY_HEADER = 'Order-Key';

/**
 * The order's own page, which whoever holds this address opens with no login. The key is in the
 * fragment, which browsers send neither to a server's log nor as a Referer.
 */
export function customerUrlOf(siteUrl: string, order: Pick<OrderRow, 'id' | 'linkKey'>): string {
  return `${siteUrl}/pedido-confirmado/${order.id}#${order.linkKey}`;
}
