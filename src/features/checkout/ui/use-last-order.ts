import { useStore } from '@nanostores/react';
import { requestedLinesOf } from '#features/cart/cart-lines.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { areSameLines, readAttempt } from './attempt.ts';
import { fetchLastOrder } from './last-order.ts';

export interface LastOrder {
  order: OrderDetail | null;
  /** The cart is that order, unpaid: its prices are frozen and its stock is held. */
  isCartOrdered: boolean;
  reload: () => void;
}

export function useLastOrder(): LastOrder {
  const cart = useStore($cart);
  const loading = useLoaded(fetchLastOrder);
  const order = loading.status === 'ready' ? loading.value : null;
  usePageRestored(loading.reload);

  const attempt = readAttempt();
  const mayBeOpen = loading.status === 'loading' || order?.status === 'pending';
  const lines = requestedLinesOf(cart);
  return {
    order,
    isCartOrdered: mayBeOpen && attempt !== null && areSameLines(lines, attempt.items),
    reload: loading.reload,
  };
}
