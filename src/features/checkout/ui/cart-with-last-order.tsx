import type { ReactNode } from 'react';
import { CartScreen } from '#features/cart/ui/cart-screen.tsx';
import { LastOrderNotice } from './last-order-notice.tsx';
import { useLastOrder } from './use-last-order.ts';

export function CartWithLastOrder({ whatsApp }: { whatsApp: string }): ReactNode {
  const lastOrder = useLastOrder();
  return (
    <>
      <LastOrderNotice {...lastOrder} />
      <CartScreen whatsApp={whatsApp} isOrdered={lastOrder.isCartOrdered} />
    </>
  );
}
