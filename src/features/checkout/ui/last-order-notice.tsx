import { useEffect, type ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { CancelOrderButton } from '#features/orders/ui/cancel-order-button.tsx';
import { fetchOrder } from '#features/orders/ui/orders-api.ts';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import { formatMoney } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { readAttempt, saveAttempt } from './attempt.ts';
import { PayButton } from './pay-button.tsx';

async function fetchLastOrder(): Promise<OrderDetail | null> {
  const orderId = readAttempt()?.orderId;
  return orderId && viewerHint() ? fetchOrder(orderId) : null;
}

/** For a shopper who left the payment page without coming back through it: the cart is still full. */
export function LastOrderNotice(): ReactNode {
  const loading = useLoaded(fetchLastOrder);
  const order = loading.status === 'ready' ? loading.value : null;
  usePageRestored(loading.reload);

  useEffect(() => {
    if (!order || order.status === 'pending') return;
    const attempt = readAttempt();
    if (attempt?.orderId !== order.id) return;
    // Having been told that it is paid, a shopper who submits again means to buy again.
    saveAttempt(order.status === 'cancelled' ? null : { ...attempt, requestHash: 0 });
  }, [order]);

  if (!order || order.status === 'cancelled') return null;
  const name = `Seu pedido #${shortOrderId(order.id)}, de ${formatMoney(order.totalCents)},`;
  if (order.status !== 'pending') {
    return (
      <Alert variant="success" title={`${name} já foi pago`} className="mb-4">
        Não é preciso comprar de novo.{' '}
        <a href={`/pedido-confirmado/${order.id}`} className="link">
          Ver pedido
        </a>
      </Alert>
    );
  }
  return (
    <Alert variant="warning" title={`${name} está aguardando pagamento`} className="mb-4">
      <p>Os produtos dele estão reservados para você. Para mudar algo, cancele e faça outro.</p>
      <div className="mt-2 flex flex-wrap gap-2">
        <PayButton orderId={order.id} size="sm">
          Pagar Agora
        </PayButton>
        <CancelOrderButton orderId={order.id} size="sm" onSettled={loading.reload} />
      </div>
    </Alert>
  );
}
