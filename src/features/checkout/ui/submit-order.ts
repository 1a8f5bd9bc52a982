import { fetchViewer } from '#features/auth/ui/auth-api.ts';
import { updateCart } from '#features/cart/ui/cart-store.ts';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { ApiError } from '#lib/api.ts';
import * as z from '#lib/zod.ts';
import { markedAsOrdered } from '../ordered-lines.ts';
import type { Checkout } from '../server/check-out.ts';
import { attemptFor, readAttempt, saveAttempt, type Attempt } from './attempt.ts';
import type { SendOrder } from './checkout-api.ts';
import { rememberPlacedOrder } from './placed-order.ts';

const namedOrdersSchema = z.object({ orderId: z.string(), standingOrderId: z.string() }).partial();

/** The order that a failed submit made all the same, or the earlier one that it could not replace. */
export function ordersNamedBy(error: unknown): z.output<typeof namedOrdersSchema> {
  return (error instanceof ApiError && namedOrdersSchema.safeParse(error.details).data) || {};
}

function madeNoOrder(error: unknown): boolean {
  if (!(error instanceof ApiError) || ordersNamedBy(error).orderId) return false;
  return (error.status >= 400 && error.status < 500) || error.code === 'PAYMENT_OFF';
}

function keep(attempt: Attempt, orderId: string | undefined): void {
  saveAttempt(orderId ? { ...attempt, orderId, earlierKeys: [] } : attempt);
  updateCart((lines) => markedAsOrdered(lines, attempt.items));
}

async function send(request: OrderRequest, sendOrder: SendOrder): Promise<Checkout> {
  const last = readAttempt();
  const attempt = attemptFor(request);
  // Saved first: if the answer is lost, the next try must still carry this key.
  saveAttempt(attempt);
  try {
    const checkout = await sendOrder(
      { ...request, replacesKeys: attempt.earlierKeys },
      attempt.key,
    );
    keep(attempt, checkout.orderId);
    rememberPlacedOrder(checkout);
    return checkout;
  } catch (error) {
    if (!madeNoOrder(error)) keep(attempt, ordersNamedBy(error).orderId);
    // A refusal leaves the earlier order as it was. A request that was refused is not one to resend.
    else saveAttempt(last?.key === attempt.key ? { ...last, requestHash: 0 } : last);
    throw error;
  }
}

/** However often it is called with one request, one order is made, in place of any unpaid one. */
export async function submitOrder(request: OrderRequest, sendOrder: SendOrder): Promise<Checkout> {
  try {
    return await send(request, sendOrder);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // The last order for this very cart has expired, so this is a new purchase.
    if (error.code === 'ORDER_CLOSED' || error.code === 'KEY_REUSED') {
      saveAttempt(null);
      return send(request, sendOrder);
    }
    // Another tab may have signed in again meanwhile.
    if (error.status === 401 && (await fetchViewer())) return send(request, sendOrder);
    throw error;
  }
}
