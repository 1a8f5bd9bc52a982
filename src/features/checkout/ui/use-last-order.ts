import { useStore } from '@nanostores/react';
import { requestedLinesOf } from '#features/cart/cart-lines.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { productLinesOf } from '#features/orders/goods.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { areSameLines } from '../ordered-lines.ts';
import { readAttempt } from './attempt.ts';
import { lastOrderCheck } from './last-order.ts';

export interface LastOrder {
  order: OrderDetail | null;
  /** The cart is that order, unpaid: its prices are frozen and its stock is held. */
  isCartOrdered: boolean;
  reload: () => void;
}

export function useLastOrder(): LastOrder {
  const cart = useStore($cart);
  const loading = useLoaded(lastOrderCheck.ask);
  const order = loading.status === 'ready' ? loading.value : null;
  usePageRestored(loading.reload);

  const held = order?.status === 'pending' ? productLinesOf(order) : undefined;
  const ordered = loading.status === 'loading' ? readAttempt()?.items : held;
  return {
    order,
    isCartOrdered: ordered !== undefined && areSameLines(requestedLinesOf(cart), ordered),
    reload: loading.reload,
  };
}
