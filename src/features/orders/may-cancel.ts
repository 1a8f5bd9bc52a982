import { isOwedLater } from '#features/payments/pay-later.ts';
import type { OrderDetail } from './contracts.ts';
import { hasLeftTheShop } from './order-labels.ts';

/** A buyer cancels alone until the order is paid or some of it leaves. After that, they withdraw. */
export function mayBuyerCancel(order: OrderDetail): boolean {
  if (order.status === 'pending') return true;
  const hasLeft = hasLeftTheShop(order) || order.items.some(({ handedOver }) => handedOver > 0);
  return isOwedLater(order) && !hasLeft;
}
