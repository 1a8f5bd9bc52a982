import { useEffect, type ReactNode } from 'react';
import { CartScreen } from '#features/cart/ui/cart-screen.tsx';
import { LastOrderNotice } from './last-order-notice.tsx';
import { settleCart } from './placed-order.ts';
import { useLastOrder } from './use-last-order.ts';

export function CartWithLastOrder({ whatsApp }: { whatsApp: string }): ReactNode {
  const lastOrder = useLastOrder();
  const { order } = lastOrder;
  useEffect(() => {
    if (order && order.status !== 'pending') settleCart(order);
  }, [order]);

  return (
    <>
      <LastOrderNotice {...lastOrder} />
      <CartScreen whatsApp={whatsApp} isOrdered={lastOrder.isCartOrdered} />
    </>
  );
}
