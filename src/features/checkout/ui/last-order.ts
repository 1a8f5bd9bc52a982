import type { RequestedLine } from '#features/cart/contracts.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { productLinesOf } from '#features/orders/goods.ts';
import { withHeadStart, type HeadStart } from '#ui/head-start.ts';
import { keysOf, readAttempt, saveAttempt } from './attempt.ts';
import { fetchSentOrder } from './checkout-api.ts';

/** The order this browser sent and never saw the end of, even if the shop's answer was lost. */
export async function fetchLastOrder(): Promise<OrderDetail | null> {
  const attempt = readAttempt();
  if (!attempt) return null;
  const order = await fetchSentOrder(keysOf(attempt));
  const current = readAttempt();
  if (order && current?.key === attempt.key) saveAttempt({ ...current, orderId: order.id });
  return order;
}

export const lastOrderCheck: HeadStart<[], OrderDetail | null> = withHeadStart(fetchLastOrder);

/** The next order from this browser replaces the one that holds these goods. */
export async function fetchHeldLines(): Promise<readonly RequestedLine[]> {
  const order = await fetchLastOrder();
  return order?.status === 'pending' ? productLinesOf(order) : [];
}

/** Also once it is paid: submitting then leads to that order, whose goods have not "sold out". */
export async function fetchOrderedLines(): Promise<readonly RequestedLine[]> {
  const order = await fetchLastOrder();
  return order && order.status !== 'cancelled' ? productLinesOf(order) : [];
}
