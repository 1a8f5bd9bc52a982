import { useStore } from '@nanostores/react';
import { useEffect, type ReactNode } from 'react';
import { goToLogin } from '#features/auth/ui/use-required-viewer.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { isCommitted } from '#features/orders/commitment.ts';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import type { Shopper } from '../known-details.ts';
import { fetchShopper } from './checkout-api.ts';
import { CheckoutForm } from './checkout-form.tsx';
import { LastOrderNotice } from './last-order-notice.tsx';
import { useLastOrder } from './use-last-order.ts';
import { useShopper } from './use-shopper.ts';

interface CheckoutScreenProps {
  modes: DeliveryModes;
  whatsApp: string;
  isOnline: boolean;
  allowsGuests: boolean;
}

export function CheckoutScreen({
  shopperOnOpening,
  ...props
}: CheckoutScreenProps & { shopperOnOpening: Shopper | null }): ReactNode {
  if (!shopperOnOpening) return <CheckoutFetchedAhead {...props} />;
  return <Checkout {...props} shopperOnOpening={shopperOnOpening} />;
}

/** A page that was fetched ahead comes without its shopper, and has already asked who that is. */
function CheckoutFetchedAhead(props: CheckoutScreenProps): ReactNode {
  const shopper = useLoaded(fetchShopper);
  if (shopper.status === 'loading') return <Spinner />;
  if (shopper.status === 'failed') return <ErrorState onRetry={shopper.reload} />;
  return <Checkout {...props} shopperOnOpening={shopper.value} />;
}

function Checkout({
  allowsGuests,
  shopperOnOpening,
  ...shop
}: CheckoutScreenProps & { shopperOnOpening: Shopper }): ReactNode {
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
