import { useEffect, type ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { CancelOrderButton } from '#features/orders/ui/cancel-order-button.tsx';
import type { PaymentProgress } from '#features/payments/contracts.ts';
import { reviewWording } from '#features/payments/ui/review-notice.tsx';
import { usePaymentProgress } from '#features/payments/ui/use-payment-progress.ts';
import { formatDateTime } from '#lib/dates.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Outcome, type OutcomeProps } from '#ui/outcome.tsx';
import { Spinner } from '#ui/spinner.tsx';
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
  review: { tone: 'waiting', ...reviewWording },
  cancelled: {
    tone: 'failure',
    title: 'Pedido cancelado',
    description: 'Nenhum pagamento foi recebido para este pedido.',
  },
  cancelled_after_payment: {
    tone: 'failure',
    title: 'Pedido cancelado',
    description:
      'Combine a devolução com a loja. O que for devolvido aparece no andamento do pedido.',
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
  const progress = usePaymentProgress(order);

  useEffect(() => {
    if (progress !== 'pending') return;
    let looks = 0;
    const timer = setInterval(() => {
      if (!document.hidden && looks++ < MOST_LOOKS) reload();
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [progress, reload]);

  if (progress === null) return <Spinner />;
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
