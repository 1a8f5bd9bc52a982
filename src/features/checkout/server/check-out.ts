import { localityForZones } from '#features/delivery/server/read-options.ts';
import { statusOf, type OrderStatus } from '#features/orders/order-status.ts';
import { detailOf } from '#features/orders/order-views.ts';
import type { Order } from '#features/orders/order.ts';
import { placeOrder, type Submission } from '#features/orders/server/place-order.ts';
import { progressOf } from '#features/payments/payment-progress.ts';
import { checkoutLinkFor, paymentAccount } from '#features/payments/server/checkout-link.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';

export interface Checkout {
  orderId: string;
  orderNsu: string;
  /** Where the buyer goes next: to the provider or, when they pay later, to the order's own page. */
  checkoutUrl: string;
  /** Past `pending` when a resent submission finds its order already paid. */
  status: OrderStatus;
  /** False when nothing is owed, or money that came is still under review. */
  isPayable: boolean;
}

function replyOf(order: Order, checkoutUrl: string): Checkout {
  return {
    orderId: order.id,
    orderNsu: order.paymentReference,
    checkoutUrl,
    status: statusOf(order),
    isPayable: progressOf(detailOf(order)) === 'pending',
  };
}

export async function checkoutOf(shop: Shop, order: Order): Promise<Checkout> {
  return replyOf(order, await checkoutLinkFor(shop, order));
}

/** If the provider fails, the order stays, and the same submission sent again gets its link. */
export async function checkOut(shop: Shop, submission: Submission): Promise<Checkout> {
  // With payment off, refuse before an order that nobody could pay holds any stock.
  const { terms = 'prepaid' } = submission.request;
  if (terms === 'prepaid') paymentAccount(shop.config);
  const locality = await localityForZones(shop, submission.request.address?.zipCode);
  const order = await placeOrder(shop.db, { ...submission, locality });
  if (order.terms !== 'prepaid' && order.state !== 'cancelled') {
    return replyOf(order, `${shop.config.siteUrl}/pedido-confirmado/${order.id}`);
  }
  try {
    return await checkoutOf(shop, order);
  } catch (error) {
    if (!(error instanceof ShopError)) throw error;
    // The browser has to know of the order, to give it up if the shopper orders something else.
    throw new ShopError(error.code, { cause: error.cause, details: { orderId: order.id } });
  }
}
