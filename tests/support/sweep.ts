import { expireUnpaidOrders } from '#features/orders/server/expire-orders.ts';
import type { TestShop } from './shop.ts';

/** Lets the order's time to pay run out, and does what the timed work then does. */
export async function letExpire(shop: TestShop, orderId: string) {
  await shop.sql(
    `update orders set expires_at = now() - interval '1 second' where id = $1`,
    orderId,
  );
  await expireUnpaidOrders(shop.db);
}
