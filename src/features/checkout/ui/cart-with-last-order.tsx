import { useEffect, type ReactNode } from 'react';
import { CartScreen } from '#features/cart/ui/cart-screen.tsx';
import type { DeliveryModes } from '#features/delivery/contracts.ts';
import { LastOrderNotice } from './last-order-notice.tsx';
import { fetchHeldLines } from './last-order.ts';
import { settleCart } from './placed-order.ts';
import { useLastOrder } from './use-last-order.ts';

export function CartWithLastOrder(props: { whatsApp: string; modes: DeliveryModes }): ReactNode {
  const lastOrder = useLastOrder();
  const { order } = lastOrder;
  useEffect(() => {
    if (order && order.status !== 'pending') settleCart(order);
  }, [order]);

  return (
    <>
      <LastOrderNotice {...lastOrder} />
      <CartScreen {...props} isOrdered={lastOrder.isCartOrdered} fetchHeld={fetchHeldLines} />
    </>
  );
}
