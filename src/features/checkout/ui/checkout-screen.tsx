import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { goToLogin } from '#features/auth/ui/use-required-viewer.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { isCommitted } from '#features/orders/commitment.ts';
import { Spinner } from '#ui/spinner.tsx';
import type { Shopper } from '../known-details.ts';
import { CheckoutForm } from './checkout-form.tsx';
import { LastOrderNotice } from './last-order-notice.tsx';
import { useLastOrder } from './use-last-order.ts';
import { useShopper } from './use-shopper.ts';

interface CheckoutScreenProps {
  modes: DeliveryModes;
  whatsApp: string;
  isOnline: boolean;
  allowsGuests: boolean;
  shopperOnOpening: Shopper;
}

export function CheckoutScreen({
  allowsGuests,
  shopperOnOpening,
  ...shop
}: CheckoutScreenProps): ReactNode {
  const shopper = useShopper(shopperOnOpening);
  const cart = useStore($cart);
  const lastOrder = useLastOrder();
  const mustLogIn = !shopper.viewer && !allowsGuests;
  // The cart page takes out what has been bought already, and says so.
  const holdsBoughtGoods = lastOrder.order !== null && isCommitted(lastOrder.order);
  const mustSeeCart = cart.length === 0 || holdsBoughtGoods;

  useEffect(() => {
    if (mustLogIn) goToLogin();
    else if (mustSeeCart) location.replace('/carrinho');
  }, [mustLogIn, mustSeeCart]);

  if (mustLogIn || mustSeeCart) return <Spinner />;
  return (
    <>
      <LastOrderNotice {...lastOrder} />
      <CheckoutForm
        key={shopper.viewer?.id}
        {...shop}
        shopper={shopper}
        cart={cart}
        lastOrder={lastOrder}
      />
    </>
  );
}
