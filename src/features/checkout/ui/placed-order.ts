import { updateCart } from '#features/cart/ui/cart-store.ts';
import { isCommitted } from '#features/orders/commitment.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { productLinesOf } from '#features/orders/goods.ts';
import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import { withoutOrdered } from '../ordered-lines.ts';
import { readAttempt, saveAttempt } from './attempt.ts';
import { forgetDraft } from './draft-storage.ts';

export function rememberPlacedOrder(order: { orderId: string; orderNsu: string }): void {
  writeStoredText('sessionStorage', 'pending_order_id', order.orderId);
  writeStoredText('sessionStorage', 'order_nsu', order.orderNsu);
}

export function lastOrderNsu(): string | null {
  return readStoredText('sessionStorage', 'order_nsu');
}

/**
 * Takes out of the cart the order that was just bought from it, once, in whichever tab sees it
 * first. An unpaid order, or any other, leaves the cart alone, and what was added since stays.
 */
export function settleCart(order: OrderDetail): void {
  if (readStoredText('sessionStorage', 'pending_order_id') === order.id) {
    writeStoredText('sessionStorage', 'pending_order_id', null);
  }
  if (readAttempt()?.orderId !== order.id) return;
  // A cancelled order bought nothing: the cart is how the shopper tries again.
  if (order.status === 'cancelled') saveAttempt(null);
  if (!isCommitted(order)) return;

  saveAttempt(null);
  updateCart((lines) => withoutOrdered(lines, productLinesOf(order)));
  forgetDraft();
}
