import { useState } from 'react';
import type { OrderRequest } from '#features/orders/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { ApiError, messageOf } from '#lib/api.ts';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { sendGuestOrder, sendOrder } from './checkout-api.ts';
import { ordersNamedBy, submitOrder } from './submit-order.ts';

/** Refusals which mean that the shop has changed since it priced this cart. */
const stalePriceCodes = [
  'TOTAL_CHANGED',
  'COUPON_REFUSED',
  'COUPON_NOT_FOUND',
  'OUT_OF_STOCK',
  'PRODUCT_UNAVAILABLE',
  'QUANTITY_OFF_STEP',
  'QUANTITY_UNDER_MINIMUM',
  'OUTSIDE_DELIVERY_AREA',
  'ZIP_CODE_OF_OTHER_CITY',
  'UNDER_DELIVERY_MINIMUM',
  'PICKUP_UNAVAILABLE',
  'DAY_UNAVAILABLE',
  'SLOT_FULL',
  'PAY_ON_DELIVERY_UNAVAILABLE',
  'UNPAID_LIMIT',
];

interface CheckoutState {
  /** Why the last submit failed. */
  problem: string | null;
  /** Set once there is an order to go and pay. */
  checkoutUrl: string | null;
  submit: (request: OrderRequest) => Promise<void>;
}

function sendToLogin(): void {
  toastAfterNavigation({
    title: 'Sessão expirada',
    description: 'Por favor, faça login novamente',
    variant: 'destructive',
  });
  location.assign('/auth?from=%2Fcheckout');
}

function showStandingOrder(orderId: string, error: unknown): void {
  toastAfterNavigation({
    title: 'Suas alterações não foram enviadas',
    description: messageOf(error),
    variant: 'destructive',
  });
  location.assign(`/pedido-confirmado/${orderId}`);
}

function explain(error: unknown): string {
  const { orderId } = ordersNamedBy(error);
  if (!orderId) return messageOf(error);
  return `Seu pedido #${shortOrderId(orderId)} foi criado, e os produtos estão reservados. ${messageOf(error)}`;
}

interface CheckoutOptions {
  isGuest: boolean;
  priceAgain: () => void;
  reloadLastOrder: () => void;
}

export function useCheckout({
  isGuest,
  priceAgain,
  reloadLastOrder,
}: CheckoutOptions): CheckoutState {
  const [problem, setProblem] = useState<string | null>(null);
  const [checkoutUrl, setCheckoutUrl] = useState<string | null>(null);

  usePageRestored(() => setCheckoutUrl(null));

  async function submit(request: OrderRequest) {
    setProblem(null);
    try {
      const checkout = await submitOrder(request, isGuest ? sendGuestOrder : sendOrder);
      if (checkout.status === 'pending' && checkout.isPayable) setCheckoutUrl(checkout.checkoutUrl);
      else location.assign(`/pedido-confirmado/${checkout.orderId}`);
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) return sendToLogin();
      const { standingOrderId } = ordersNamedBy(error);
      if (standingOrderId) return showStandingOrder(standingOrderId, error);
      reloadLastOrder();
      if (error instanceof ApiError && stalePriceCodes.includes(error.code)) priceAgain();
      setProblem(explain(error));
      toast({
        title: 'Erro ao processar pedido',
        description: explain(error),
        variant: 'destructive',
      });
    }
  }

  return { problem, checkoutUrl, submit };
}
