import { useEffect, type ReactNode } from 'react';
import { CartScreen } from '#features/cart/ui/cart-screen.tsx';
import type { CartDestination } from '#features/cart/ui/use-cart-destination.ts';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { isCommitted } from '#features/orders/commitment.ts';
import { figuresOf } from '#features/orders/order-labels.ts';
import { LastOrderNotice } from './last-order-notice.tsx';
import { fetchHeldLines } from './last-order.ts';
import { settleCart } from './placed-order.ts';
import { useLastOrder } from './use-last-order.ts';

export function CartWithLastOrder(props: {
  whatsApp: string;
  allowsGuests: boolean;
  modes: DeliveryModes;
}): ReactNode {
  const lastOrder = useLastOrder();
  const { order } = lastOrder;
  useEffect(() => {
    if (order && (order.status === 'cancelled' || isCommitted(order))) settleCart(order);
  }, [order]);

  function orderedTo({ method, zipCode }: CartDestination) {
    if (!lastOrder.isCartOrdered) return null;
    if (!order) return 'loading';
    const goesThere =
      method === 'pickup'
        ? order.isPickup
        : !order.isPickup && (!zipCode || zipCode === order.address?.zipCode);
    return goesThere ? figuresOf(order) : null;
  }

  return (
    <>
      <LastOrderNotice {...lastOrder} />
      <CartScreen {...props} orderedTo={orderedTo} fetchHeld={fetchHeldLines} />
    </>
  );
}
