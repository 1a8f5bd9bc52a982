import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { useRequiredViewer } from '#features/auth/ui/use-required-viewer.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { isPaid } from '#features/payments/payment-status.ts';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { CheckoutForm } from './checkout-form.tsx';
import { LastOrderNotice } from './last-order-notice.tsx';
import { useLastOrder } from './use-last-order.ts';

export function CheckoutScreen(shop: { modes: DeliveryModes; whatsApp: string }): ReactNode {
  const viewer = useRequiredViewer();
  const cart = useStore($cart);
  const lastOrder = useLastOrder();
  // The cart page takes out what has been paid for already, and says so.
  const holdsPaidGoods = lastOrder.order !== null && isPaid(lastOrder.order.paymentStatus);
  const mustSeeCart = viewer.status === 'ready' && (cart.length === 0 || holdsPaidGoods);

  useEffect(() => {
    if (mustSeeCart) location.replace('/carrinho');
  }, [mustSeeCart]);

  if (viewer.status === 'failed') return <ErrorState onRetry={viewer.reload} />;
  if (viewer.status === 'loading' || mustSeeCart) return <Spinner />;
  return (
    <>
      <LastOrderNotice {...lastOrder} />
      <CheckoutForm {...shop} viewer={viewer.value} cart={cart} lastOrder={lastOrder} />
    </>
  );
}
