import { fetchViewer } from '#features/auth/ui/auth-api.ts';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { cancelOrder } from '#features/orders/ui/orders-api.ts';
import { ApiError } from '#lib/api.ts';
import * as z from '#lib/zod.ts';
import type { Checkout } from '../server/check-out.ts';
import { attemptFor, readAttempt, saveAttempt, type Attempt } from './attempt.ts';
import { fetchPaymentLink, sendOrder } from './checkout-api.ts';
import { rememberPlacedOrder } from './placed-order.ts';

const orderMadeSchema = z.object({ orderId: z.string() });

/**
 * A corrected form or cart replaces the order made from it, which would otherwise hold
 * stock against its successor. So does anything after an order that never got a link.
 */
function supersedes(next: Attempt, last: Attempt): boolean {
  const sharesGoods = last.items.some(({ productId }) =>
    next.items.some((item) => item.productId === productId),
  );
  return next.key !== last.key && (sharesGoods || !last.hasLink);
}

/** Returns the superseded order if it has been paid meanwhile, and so cannot be given up. */
async function giveUpSuperseded(next: Attempt): Promise<Checkout | null> {
  const last = readAttempt();
  if (!last?.orderId || !supersedes(next, last)) return null;
  try {
    await cancelOrder(last.orderId);
  } catch (error) {
    const code = error instanceof ApiError ? error.code : null;
    if (code === 'STATUS_NOT_ALLOWED') return fetchPaymentLink(last.orderId);
    // Not found: it is the order of whoever used this browser before.
    if (code !== 'ORDER_NOT_FOUND') throw error;
  }
  return null;
}

/** The attempt is kept unless the shop plainly said that it made no order. */
function afterRefusal(attempt: Attempt, refusal: ApiError): Attempt | null {
  const made = orderMadeSchema.safeParse(refusal.details).data;
  if (made) return { ...attempt, orderId: made.orderId };
  const madeNone = [400, 409, 429].includes(refusal.status) || refusal.code === 'PAYMENT_OFF';
  return madeNone ? null : attempt;
}

async function send(request: OrderRequest): Promise<Checkout> {
  const attempt = attemptFor(request);
  const alreadyPaid = await giveUpSuperseded(attempt);
  if (alreadyPaid) return alreadyPaid;

  // Saved first: if the answer is lost, the next try must still carry this key.
  saveAttempt(attempt);
  try {
    const checkout = await sendOrder(request, attempt.key);
    saveAttempt({ ...attempt, orderId: checkout.orderId, hasLink: true });
    rememberPlacedOrder(checkout);
    return checkout;
  } catch (error) {
    if (error instanceof ApiError) saveAttempt(afterRefusal(attempt, error));
    throw error;
  }
}

/** However often it is called with one request, one order is made. */
export async function submitOrder(request: OrderRequest): Promise<Checkout> {
  try {
    return await send(request);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // The last order for this very cart has expired, so this is a new purchase.
    if (error.code === 'ORDER_CLOSED' || error.code === 'KEY_REUSED') {
      saveAttempt(null);
      return send(request);
    }
    // Another tab may have signed in again meanwhile.
    if (error.status === 401 && (await fetchViewer())) return send(request);
    throw error;
  }
}
