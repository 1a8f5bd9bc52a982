import type { OrderDetail } from '#features/orders/contracts.ts';
import { keepCheckoutUrl } from '#features/orders/server/order-payment.ts';
import type { Config, InfinitePayConfig } from '#server/config.ts';
import { ShopError } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import { chargeItemsFor } from '../charge-items.ts';
import { createCheckoutLink } from './infinitepay.ts';

export function paymentAccount(config: Config): InfinitePayConfig {
  if (!config.infinitePay) throw new ShopError('PAYMENT_OFF');
  return config.infinitePay;
}

/** The order's one link, made on first need. Call it outside any transaction. */
export async function checkoutLinkFor({ db, config }: Shop, order: OrderDetail): Promise<string> {
  if (order.status === 'cancelled') throw new ShopError('ORDER_CLOSED');
  if (order.checkoutUrl) return order.checkoutUrl;

  const url = await createCheckoutLink(paymentAccount(config), {
    orderNsu: order.orderNsu,
    items: chargeItemsFor(order),
    redirectUrl: `${config.siteUrl}/payment-callback`,
    // The provider may replace our order number with its own; the path still carries ours.
    webhookUrl: `${config.siteUrl}/api/payments/webhook/${order.orderNsu}`,
    customer: order.customer,
    address: order.address,
  });
  return keepCheckoutUrl(db, order.id, url);
}
