import { detailOf } from '#features/orders/order-views.ts';
import { findOrderByReference } from '#features/orders/server/read-orders.ts';
import type { Database } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import type { PaymentProgress } from '../contracts.ts';
import { progressOf } from '../payment-progress.ts';

export async function readPaymentProgress(
  db: Database,
  orderNsu: string,
): Promise<{ orderId: string; progress: PaymentProgress; paid: boolean; isGuest: boolean }> {
  const order = await findOrderByReference(db, orderNsu);
  if (!order) throw new ShopError('ORDER_NOT_FOUND');

  const progress = progressOf(detailOf(order));
  return {
    orderId: order.id,
    progress,
    paid: progress === 'paid',
    isGuest: order.guestNetwork !== null,
  };
}
