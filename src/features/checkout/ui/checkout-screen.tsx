import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { useRequiredViewer } from '#features/auth/ui/use-required-viewer.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { CheckoutForm } from './checkout-form.tsx';
import { LastOrderNotice } from './last-order-notice.tsx';
import { useLastOrder } from './use-last-order.ts';

export function CheckoutScreen(): ReactNode {
  const viewer = useRequiredViewer();
  const cart = useStore($cart);
  const lastOrder = useLastOrder();
  const hasNothingToBuy = viewer.status === 'ready' && cart.length === 0;

  useEffect(() => {
    if (hasNothingToBuy) location.replace('/carrinho');
  }, [hasNothingToBuy]);

  if (viewer.status === 'failed') return <ErrorState onRetry={viewer.reload} />;
  if (viewer.status === 'loading' || hasNothingToBuy) return <Spinner />;
  return (
    <>
      <LastOrderNotice {...lastOrder} />
      <CheckoutForm viewer={viewer.value} cart={cart} isOrdered={lastOrder.isCartOrdered} />
    </>
  );
}
