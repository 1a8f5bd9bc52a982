import { hc } from 'hono/client';
import type { OrderDetail, OrderRequest } from '#features/orders/contracts.ts';
import { rememberOrderLink, withKeyOf } from '#features/orders/ui/order-keys.ts';
import { answerTo } from '#lib/api.ts';
import type { Shopper } from '../known-details.ts';
import type { Checkout } from '../server/check-out.ts';
import type { checkoutRoutes } from '../server/routes.ts';
import type { shopperRoutes } from '../server/shopper-routes.ts';

const checkout = hc<typeof checkoutRoutes>('/api/orders');
const cart = hc<typeof shopperRoutes>('/api/cart');

export type SendOrder = (request: OrderRequest, idempotencyKey: string) => Promise<Checkout>;

export const sendOrder: SendOrder = (json, key) =>
  answerTo(checkout.index.$post({ json, header: { 'idempotency-key': key } }));

export const sendGuestOrder: SendOrder = async (json, key) => {
  const reply = await answerTo(checkout.guest.$post({ json, header: { 'idempotency-key': key } }));
  if (reply.customerUrl) rememberOrderLink(reply.customerUrl);
  return reply;
};

/** The newest order that any of these keys made. */
export async function fetchSentOrder(keys: string[]): Promise<OrderDetail | null> {
  const { order, customerUrl } = await answerTo(checkout.last.$post({ json: { keys } }));
  if (customerUrl) rememberOrderLink(customerUrl);
  return order;
}

export function fetchPaymentLink(id: string): Promise<Checkout> {
  return answerTo(checkout[':id']['payment-link'].$post({ param: { id } }, withKeyOf(id)));
}

export function fetchShopper(): Promise<Shopper> {
  return answerTo(cart.shopper.$get());
}
