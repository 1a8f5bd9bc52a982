import { useCallback, useEffect, useState } from 'react';
import type { CartChange } from '#features/cart/reconcile.ts';
import { $cart } from '#features/cart/ui/cart-store.ts';
import { openCart } from '#features/cart/ui/open-cart.ts';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { ApiError, messageOf } from '#lib/api.ts';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { fetchHeldLines } from './last-order.ts';
import { submitOrder } from './submit-order.ts';

const staleCartCodes = [
  'TOTAL_CHANGED',
  'OUT_OF_STOCK',
  'PRODUCT_UNAVAILABLE',
  'QUANTITY_OFF_STEP',
  'QUANTITY_UNDER_MINIMUM',
];

const staleDeliveryCodes = [
  'TOTAL_CHANGED',
  'OUTSIDE_DELIVERY_AREA',
  'ZIP_CODE_OF_OTHER_CITY',
  'UNDER_DELIVERY_MINIMUM',
  'PICKUP_UNAVAILABLE',
  'DAY_UNAVAILABLE',
];

interface CheckoutState {
  /** What a refresh changed in the cart, for the shopper to see before agreeing again. */
  changes: CartChange[];
  /** Why the last submit failed. */
  problem: string | null;
  /** Set once there is an order to go and pay. */
  checkoutUrl: string | null;
  submit: (request: OrderRequest) => Promise<void>;
}

/** An emptied cart takes the shopper off this page, so the reason has to travel with them. */
function explainedIfEmptied(changes: CartChange[]): CartChange[] {
  if ($cart.get().length === 0 && changes.length > 0) {
    const description = changes.map(({ name, message }) => `${name}: ${message}`).join(' ');
    toastAfterNavigation({
      title: 'Seu carrinho foi atualizado',
      description,
      variant: 'destructive',
    });
  }
  return changes;
}

function sendToLogin(): void {
  toastAfterNavigation({
    title: 'Sessão expirada',
    description: 'Por favor, faça login novamente',
    variant: 'destructive',
  });
  location.assign('/auth?from=%2Fcheckout');
}

/** @param isOrdered The cart is an unpaid order already, so it is not to be refreshed. */
export function useCheckout(isOrdered: boolean, refreshDelivery: () => void): CheckoutState {
  const [changes, setChanges] = useState<CartChange[]>([]);
  const [problem, setProblem] = useState<string | null>(null);
  const [checkoutUrl, setCheckoutUrl] = useState<string | null>(null);

  // A failure here is harmless: the server checks prices and stock again on submit.
  const refreshCart = useCallback(
    () =>
      openCart(fetchHeldLines).then(
        (opened) => setChanges(explainedIfEmptied(opened.changes)),
        () => {},
      ),
    [],
  );
  useEffect(() => {
    if (!isOrdered) void refreshCart();
  }, [isOrdered, refreshCart]);
  usePageRestored(() => setCheckoutUrl(null));

  async function submit(request: OrderRequest) {
    setProblem(null);
    setChanges([]);
    try {
      const checkout = await submitOrder(request);
      if (checkout.status === 'pending') setCheckoutUrl(checkout.checkoutUrl);
      else location.assign(`/pedido-confirmado/${checkout.orderId}`);
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) return sendToLogin();
      if (error instanceof ApiError && staleCartCodes.includes(error.code)) await refreshCart();
      if (error instanceof ApiError && staleDeliveryCodes.includes(error.code)) refreshDelivery();
      setProblem(messageOf(error));
      toast({
        title: 'Erro ao processar pedido',
        description: messageOf(error),
        variant: 'destructive',
      });
    }
  }

  return { changes, problem, checkoutUrl, submit };
}
