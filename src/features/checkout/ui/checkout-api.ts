import { hc } from 'hono/client';
import type { OrderDetail, OrderRequest } from '#features/orders/contracts.ts';
import { withKeyOf } from '#features/orders/ui/order-keys.ts';
import { answerTo } from '#lib/api.ts';
import type { Checkout } from '../server/check-out.ts';
import type { checkoutRoutes } from '../server/routes.ts';

const checkout = hc<typeof checkoutRoutes>('/api/orders');

export function sendOrder(request: OrderRequest, idempotencyKey: string): Promise<Checkout> {
  return answerTo(
    checkout.index.$post({ json: request, header: { 'idempotency-key': idempotencyKey } }),
  );
}

/** The newest order that any of these keys made. */
export async function fetchSentOrder(keys: string[]): Promise<OrderDetail | null> {
  return (await answerTo(checkout.last.$post({ json: { keys } }))).order;
}

export function fetchPaymentLink(id: string): Promise<Checkout> {
  return answerTo(checkout[':id']['payment-link'].$post({ param: { id } }, withKeyOf(id)));
}
