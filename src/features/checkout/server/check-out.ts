import { createHmac } from 'node:crypto';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { statusOf, type OrderStatus } from '#features/orders/order-status.ts';
import { detailOf } from '#features/orders/order-views.ts';
import type { Order } from '#features/orders/order.ts';
import { customerUrlOf } from '#features/orders/private-link.ts';
import { placeGuestOrder } from '#features/orders/server/place-guest-order.ts';
import { placeOrder, type Submission } from '#features/orders/server/place-order.ts';
import { progressOf } from '#features/payments/payment-progress.ts';
import { checkoutLinkFor } from '#features/payments/server/checkout-link.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import { countAttempt } from '#server/throttle.ts';
import { readSurroundings } from './read-surroundings.ts';

export interface Checkout {
  orderId: string;
  orderNsu: string;
  /** Where the buyer goes next: to the provider or, when they pay later, to the order's own page. */
  checkoutUrl: string;
  /** Past `pending` when a resent submission finds its order already paid. */
  status: OrderStatus;
  /** False when nothing is owed, or money that came is still under review. */
  isPayable: boolean;
  /** The private link, for an order placed with no account. */
  customerUrl?: string;
}

/** An account's order has one too, but it must not stay in a browser after its owner logs out. */
export function guestLinkOf({ config }: Shop, order: Order): string | undefined {
  return order.guestNetwork ? customerUrlOf(config.siteUrl, order) : undefined;
}

function replyOf(shop: Shop, order: Order, checkoutUrl: string): Checkout {
  return {
    orderId: order.id,
    orderNsu: order.paymentReference,
    checkoutUrl,
    status: statusOf(order),
    isPayable: progressOf(detailOf(order)) === 'pending',
    customerUrl: guestLinkOf(shop, order),
  };
}

export async function checkoutOf(shop: Shop, order: Order): Promise<Checkout> {
  return replyOf(shop, order, await checkoutLinkFor(shop, order));
}

/** An order over the unpaid limit may hold its goods for an hour, and not until some later sweep. */
function watchDeadline({ sweepAt, inBackground }: Shop, { isOverLimit, expiresAt }: Order): void {
  if (sweepAt && isOverLimit && expiresAt) inBackground('alarm', () => sweepAt(expiresAt));
}

/** If the provider fails, the order stays, and the same submission sent again gets its link. */
async function checkoutOfPlaced(shop: Shop, order: Order): Promise<Checkout> {
  watchDeadline(shop, order);
  if (order.terms !== 'prepaid' && order.state !== 'cancelled') {
    const ownPage =
      guestLinkOf(shop, order) ?? `${shop.config.siteUrl}/pedido-confirmado/${order.id}`;
    return replyOf(shop, order, ownPage);
  }
  try {
    return await checkoutOf(shop, order);
  } catch (error) {
    if (!(error instanceof ShopError)) throw error;
    // The browser has to know of the order, to give it up if the shopper orders something else.
    throw new ShopError(error.code, { cause: error.cause, details: { orderId: order.id } });
  }
}

/** Keyed, because there are few enough addresses to undo a plain hash. */
function hashOfNetwork({ config }: Shop, network: string): string {
  return createHmac('sha256', config.authSecret)
    .update(`guest network ${network}`)
    .digest('base64url');
}

export async function checkOut(
  shop: Shop,
  submission: Submission,
  from: string,
): Promise<Checkout> {
  const surroundings = await readSurroundings(shop, submission.request);
  const network = hashOfNetwork(shop, from);
  const order = await placeOrder(shop.db, { ...submission, network }, surroundings);
  return checkoutOfPlaced(shop, order);
}

export async function checkOutAsGuest(
  shop: Shop,
  { network, ...sent }: { network: string; idempotencyKey: string; request: OrderRequest },
): Promise<Checkout> {
  await countAttempt(shop.db, ['guestOrderByNetwork', network]);
  const guestNetwork = hashOfNetwork(shop, network);
  const surroundings = await readSurroundings(shop, sent.request);
  const submission = { ...sent, network: guestNetwork, guestNetwork };
  return checkoutOfPlaced(shop, await placeGuestOrder(shop.db, submission, surroundings));
}
