import type { ReactNode } from 'react';
import { isCommitted } from '#features/orders/commitment.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { CancelOrderButton } from '#features/orders/ui/cancel-order-button.tsx';
import { MoneyNotices } from '#features/payments/ui/money-notices.tsx';
import { progressOf } from '#features/payments/payment-progress.ts';
import { formatMoney } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { PayButton } from './pay-button.tsx';
import type { LastOrder } from './use-last-order.ts';

function Notice({ order, reload }: { order: OrderDetail; reload: () => void }) {
  const progress = progressOf(order);
  if (progress === 'review') return <MoneyNotices order={order} className="mb-4" />;
  if (order.status === 'cancelled') return null;

  const name = `Seu pedido #${shortOrderId(order.id)}, de ${formatMoney(order.totalCents)},`;
  if (isCommitted(order)) {
    const news = progress === 'paid' ? 'já foi pago' : 'já foi feito';
    return (
      <Alert variant="success" title={`${name} ${news}`} className="mb-4">
        O que estiver no carrinho fica para outra compra.{' '}
        <a href={`/pedido-confirmado/${order.id}`} className="link">
          Ver pedido
        </a>
      </Alert>
    );
  }
  return (
    <Alert variant="warning" title={`${name} está aguardando pagamento`} className="mb-4">
      <p>
        Os produtos dele estão reservados para você. Se você mudar algo e finalizar de novo, ele é
        cancelado e o novo pedido fica no lugar.
      </p>
      <div className="mt-2 flex flex-wrap gap-2">
        <PayButton orderId={order.id} size="sm">
          Pagar Agora
        </PayButton>
        <CancelOrderButton orderId={order.id} size="sm" onSettled={reload} />
      </div>
    </Alert>
  );
}

/** For a shopper who left the payment page without coming back through it: the cart is still full. */
export function LastOrderNotice({ order, reload }: LastOrder): ReactNode {
  return order && <Notice order={order} reload={reload} />;
}
