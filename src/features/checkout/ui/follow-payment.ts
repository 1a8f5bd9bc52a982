import { keyOf } from '#features/orders/ui/order-keys.ts';
import type { PaymentProgress } from '#features/payments/contracts.ts';
import { fetchPaymentProgress, verifyPayment } from '#features/payments/ui/payments-api.ts';
import { ApiError } from '#lib/api.ts';
import { lastOrderNsu } from './placed-order.ts';

const POLL_INTERVAL_MS = 2000;
const MOST_POLLS = 15;
const LEAVE_WHEN_PAID_MS = 1500;
const LEAVE_OTHERWISE_MS = 2000;

export type ReturnStage =
  | 'starting'
  | 'verifying'
  | 'waiting'
  | PaymentProgress
  | 'no-reference'
  | 'not-found'
  | 'failed';

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function isUnknownOrder(error: unknown): boolean {
  return error instanceof ApiError && error.code === 'ORDER_NOT_FOUND';
}

/** The provider may send the buyer back with a number of its own; this tab still knows ours. */
async function ownNsuFor(returnedNsu: string, hasTransaction: boolean): Promise<string> {
  const ours = lastOrderNsu();
  if (!hasTransaction || !ours || ours === returnedNsu) return returnedNsu;
  return fetchPaymentProgress(returnedNsu).then(
    () => returnedNsu,
    (error: unknown) => (isUnknownOrder(error) ? ours : returnedNsu),
  );
}

/** `isLast`: the order cannot be opened in this browser, so nothing follows. */
type Show = (stage: ReturnStage, isLast?: boolean) => void;

async function follow(query: URLSearchParams, show: Show): Promise<void> {
  const orderNsu = query.get('order_nsu');
  const transactionNsu = query.get('transaction_nsu') ?? query.get('transaction_id');
  const slug = query.get('slug');
  if (!orderNsu) return show('no-reference');

  const notice = transactionNsu && slug ? { orderNsu, transactionNsu, slug } : null;
  const ownNsu = await ownNsuFor(orderNsu, notice !== null);
  let order = await fetchPaymentProgress(ownNsu);

  if (notice) {
    // Even for an order that is paid: this may be a second payment, and the shop must hear of it.
    if (order.progress !== 'paid') show('verifying');
    await verifyPayment(notice, ownNsu).catch((error: unknown) => {
      if (order.progress !== 'paid') throw error;
    });
    order = await fetchPaymentProgress(ownNsu);
  }

  for (let polls = 0; order.progress === 'pending' && polls < MOST_POLLS; polls++) {
    show('waiting');
    await pause(POLL_INTERVAL_MS);
    order = await fetchPaymentProgress(ownNsu);
  }

  // A bank's app may return a guest to another browser, and a login page would be no use to them.
  if (order.isGuest && !keyOf(order.orderId)) return show(order.progress, true);
  show(order.progress);
  await pause(order.progress === 'paid' ? LEAVE_WHEN_PAID_MS : LEAVE_OTHERWISE_MS);
  location.replace(`/pedido-confirmado/${order.orderId}`);
}

/** Takes the buyer from the provider's redirect to the order's page, saying how far it has got. */
export async function followPayment(query: URLSearchParams, show: Show): Promise<void> {
  try {
    await follow(query, show);
  } catch (error) {
    show(isUnknownOrder(error) ? 'not-found' : 'failed');
  }
}
