import type { CartLine } from '#features/cart/cart-lines.ts';
import { $cart, updateCart } from '#features/cart/ui/cart-store.ts';
import type { OrderDetail, RequestedLine } from '#features/orders/contracts.ts';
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

export function cartHolds(lines: readonly CartLine[], items: readonly RequestedLine[]): boolean {
  return (
    lines.length === items.length &&
    items.every((item) =>
      lines.some(({ id, quantity }) => id === item.productId && quantity === item.quantity),
    )
  );
}

/**
 * Takes out of the cart the order that was just placed from it, once. Opening any other order leaves
 * the cart alone, and so do products that were added since.
 */
export function settleCart(order: Pick<OrderDetail, 'id' | 'status' | 'items'>): void {
  const isFromThisTab = readStoredText('sessionStorage', 'pending_order_id') === order.id;
  const isFromThisBrowser = readAttempt()?.orderId === order.id;
  const isFromThisCart =
    isFromThisTab || (isFromThisBrowser && cartHolds($cart.get(), order.items));

  if (isFromThisTab) writeStoredText('sessionStorage', 'pending_order_id', null);
  if (isFromThisBrowser) saveAttempt(null);
  // A cancelled order bought nothing: the cart is how the shopper tries again.
  if (!isFromThisCart || order.status === 'cancelled') return;

  updateCart((lines) =>
    lines.filter(({ id }) => !order.items.some(({ productId }) => productId === id)),
  );
  forgetDraft();
}
