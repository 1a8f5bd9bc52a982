import { useEffect, type ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { PaymentBadge } from '#features/orders/ui/state-badges.tsx';
import { WithOrder } from '#features/orders/ui/with-order.tsx';
import { progressOf } from '#features/payments/payment-progress.ts';
import { formatMoney } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Card } from '#ui/card.tsx';
import { Outcome } from '#ui/outcome.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { PayButton } from './pay-button.tsx';

const tips = [
  'Verifique se há saldo ou limite disponível',
  'Confira os dados do cartão',
  'Tente outra forma de pagamento, como o PIX',
  'Entre em contato com o seu banco',
];

function Retry({ order }: { order: OrderDetail }) {
  if (order.items.length === 0)
    return <Alert variant="destructive">Itens do pedido não encontrados</Alert>;
  return (
    <PayButton orderId={order.id} size="lg">
      Tentar Novamente
    </PayButton>
  );
}

function PaymentFailed({ order }: { order: OrderDetail }) {
  const progress = progressOf(order);
  // An order that was cancelled or got a payment meanwhile has nothing left to try.
  const isSettled = progress !== 'pending';
  useEffect(() => {
    if (isSettled) location.replace(`/pedido-confirmado/${order.id}`);
  }, [isSettled, order.id]);
  if (progress !== 'pending') return <Spinner />;
  // Whoever only asked for help may have tried nothing, so no refusal is claimed.
  const wasRefused = !new URLSearchParams(location.search).has('ajuda');

  return (
    <div className="mx-auto max-w-lg space-y-4">
      <div className="pb-3">
        <Outcome
          tone={wasRefused ? 'failure' : 'waiting'}
          title={wasRefused ? 'Pagamento não aprovado' : 'Não conseguiu pagar?'}
          description="Seu pedido continua reservado, e você pode tentar de novo."
        />
      </div>
      <Card
        title={`Pedido #${shortOrderId(order.id)}`}
        action={<PaymentBadge status={wasRefused ? 'failed' : order.paymentStatus} />}
      >
        <p className="text-2xl font-extrabold text-heading">{formatMoney(order.balanceCents)}</p>
      </Card>
      <Card title="O que você pode fazer">
        <ul className="list-disc space-y-1.5 pl-5 marker:text-primary">
          {tips.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      </Card>
      <div className="grid gap-3">
        <Retry order={order} />
        <a href="/carrinho" className={buttonClass({ variant: 'outline' })}>
          Voltar ao Carrinho
        </a>
        <a href="/" className={buttonClass({ variant: 'ghost' })}>
          Voltar para página inicial
        </a>
      </div>
    </div>
  );
}

export function PaymentFailedScreen({ orderId }: { orderId: string }): ReactNode {
  return <WithOrder id={orderId}>{(order) => <PaymentFailed order={order} />}</WithOrder>;
}
