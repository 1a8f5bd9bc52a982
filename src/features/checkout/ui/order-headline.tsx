import { useCallback, useEffect, type ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { CancelOrderButton } from '#features/orders/ui/cancel-order-button.tsx';
import type { PaymentProgress } from '#features/payments/contracts.ts';
import { progressOf } from '#features/payments/judge-payment.ts';
import { fetchPaymentProgress } from '#features/payments/ui/payments-api.ts';
import { formatDateTime } from '#lib/dates.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Outcome, type OutcomeProps } from '#ui/outcome.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import { PayButton } from './pay-button.tsx';

const LOOK_AGAIN_MS = 5000;
/** Ten minutes. A tab left open must not keep the database awake all night. */
const MOST_LOOKS = 120;

const outcomes: Record<PaymentProgress, OutcomeProps> = {
  paid: {
    tone: 'success',
    title: 'Pedido Confirmado!',
    description: 'Recebemos o seu pagamento. Obrigado pela compra!',
  },
  pending: { tone: 'waiting', title: 'Falta pagar o seu pedido' },
  review: {
    tone: 'waiting',
    title: 'Pagamento em análise pela loja',
    description:
      'Recebemos um pagamento que precisa ser conferido. Não pague de novo: a loja vai falar com você para entregar o pedido ou devolver o valor.',
  },
  cancelled: {
    tone: 'failure',
    title: 'Pedido cancelado',
    description: 'Nenhum pagamento foi recebido para este pedido.',
  },
  refunded: {
    tone: 'waiting',
    title: 'Pedido reembolsado',
    description: 'A loja devolveu o valor deste pedido.',
  },
};

/** Says how the payment stands, and never more than that. A late confirmation shows up by itself. */
export function OrderHeadline({
  order,
  reload,
}: {
  order: OrderDetail;
  reload: () => void;
}): ReactNode {
  // Only the payments know of money that arrived without settling the order.
  const known = useLoaded(useCallback(() => fetchPaymentProgress(order.orderNsu), [order]));
  const progress = progressOf(order, known.status === 'ready' && known.value.progress === 'review');

  useEffect(() => {
    if (progress !== 'pending') return;
    let looks = 0;
    const timer = setInterval(() => {
      if (!document.hidden && looks++ < MOST_LOOKS) reload();
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [progress, reload]);

  if (progress !== 'pending') return <Outcome {...outcomes[progress]} />;
  return (
    <Outcome
      {...outcomes.pending}
      description={`Os produtos ficam reservados até ${formatDateTime(order.expiresAt)}. Se você já pagou, a confirmação aparece aqui em instantes.`}
    >
      <PayButton orderId={order.id}>Pagar Agora</PayButton>
      <a href={`/payment-failed/${order.id}`} className={buttonClass({ variant: 'outline' })}>
        Não consegui pagar
      </a>
      <CancelOrderButton orderId={order.id} variant="ghost" onSettled={reload} />
    </Outcome>
  );
}
