import type { CartLine } from '#features/cart/cart-lines.ts';
import { updateCart } from '#features/cart/ui/cart-store.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { addQuantities } from '#lib/quantity.ts';
import { readStoredText, writeStoredText } from '#ui/browser-storage.ts';
import { readAttempt, saveAttempt } from './attempt.ts';
import { forgetDraft } from './draft.ts';

export function rememberPlacedOrder(order: { orderId: string; orderNsu: string }): void {
  writeStoredText('sessionStorage', 'pending_order_id', order.orderId);
  writeStoredText('sessionStorage', 'order_nsu', order.orderNsu);
}

export function lastOrderNsu(): string | null {
  return readStoredText('sessionStorage', 'order_nsu');
}

function without(lines: readonly CartLine[], items: OrderDetail['items']): CartLine[] {
  return lines.flatMap((line) => {
    const ordered = items.find(({ productId }) => productId === line.id)?.quantity ?? 0;
    const quantity = addQuantities(line.quantity, -ordered);
    return quantity > 0 ? [{ ...line, quantity }] : [];
  });
}

/**
 * Takes out of the cart the order that was just placed from it, once, in whichever tab sees it
 * first. Opening any other order leaves the cart alone, and what was added since stays.
 */
export function settleCart(order: Pick<OrderDetail, 'id' | 'status' | 'items'>): void {
  if (readStoredText('sessionStorage', 'pending_order_id') === order.id) {
    writeStoredText('sessionStorage', 'pending_order_id', null);
  }
  if (readAttempt()?.orderId !== order.id) return;
  saveAttempt(null);
  // A cancelled order bought nothing: the cart is how the shopper tries again.
  if (order.status === 'cancelled') return;

  updateCart((lines) => without(lines, order.items));
  forgetDraft();
}
