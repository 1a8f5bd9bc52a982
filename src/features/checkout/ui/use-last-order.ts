import { useStore } from '@nanostores/react';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { fetchOrder } from '#features/orders/ui/orders-api.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { readAttempt } from './attempt.ts';
import { cartHolds } from './placed-order.ts';

export interface LastOrder {
  /** The order this browser sent and never saw the end of. */
  order: OrderDetail | null;
  /** The cart is that order, unpaid: its prices are frozen and its stock is held. */
  isCartOrdered: boolean;
  reload: () => void;
}

async function fetchLastOrder(): Promise<OrderDetail | null> {
  const orderId = readAttempt()?.orderId;
  return orderId && viewerHint() ? fetchOrder(orderId) : null;
}

export function useLastOrder(): LastOrder {
  const cart = useStore($cart);
  const loading = useLoaded(fetchLastOrder);
  const order = loading.status === 'ready' ? loading.value : null;
  usePageRestored(loading.reload);

  const attempt = readAttempt();
  const hasEnded = loading.status === 'failed' || (order !== null && order.status !== 'pending');
  // An attempt whose answer was lost has no id, and may be an order all the same.
  const mayBeOpen = attempt !== null && viewerHint() !== null && !hasEnded;
  return {
    order,
    isCartOrdered: mayBeOpen && cartHolds(cart, attempt.items),
    reload: loading.reload,
  };
}
