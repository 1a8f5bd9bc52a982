import { fetchOwnOrders } from '#features/account/ui/account-api.ts';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import type { RequestedLine } from '#features/cart/contracts.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { productLinesOf } from '#features/orders/goods.ts';
import { fetchOrder } from '#features/orders/ui/orders-api.ts';
import { ApiError } from '#lib/api.ts';
import { areSameLines, readAttempt, saveAttempt, type Attempt } from './attempt.ts';

/** An attempt whose answer was lost has no id. If it made an order, that is the newest unpaid one. */
async function findOrderOf(attempt: Attempt): Promise<OrderDetail | null> {
  const [newest] = (await fetchOwnOrders({ status: 'pending', page: 1, pageSize: 1 })).items;
  if (!newest || !areSameLines(productLinesOf(newest), attempt.items)) return null;
  const current = readAttempt();
  if (current?.key === attempt.key) saveAttempt({ orderId: newest.id, ...current });
  return newest;
}

/** The order this browser sent and never saw the end of. */
export async function fetchLastOrder(): Promise<OrderDetail | null> {
  const attempt = readAttempt();
  if (!attempt || !viewerHint()) return null;
  try {
    return await (attempt.orderId ? fetchOrder(attempt.orderId) : findOrderOf(attempt));
  } catch (error) {
    // The session has ended, or the order is of whoever used this browser before.
    if (error instanceof ApiError && [401, 404].includes(error.status)) return null;
    throw error;
  }
}

/** Ordering any of these goods again cancels the order that holds them; see `submitOrder`. */
export async function fetchHeldLines(): Promise<readonly RequestedLine[]> {
  const order = await fetchLastOrder();
  return order?.status === 'pending' ? productLinesOf(order) : [];
}

/** Also once it is paid: submitting then leads to that order, whose goods have not "sold out". */
export async function fetchOrderedLines(): Promise<readonly RequestedLine[]> {
  const order = await fetchLastOrder();
  return order && order.status !== 'cancelled' ? productLinesOf(order) : [];
}
