import { useEffect, type ReactNode } from 'react';
import { explainCancellation } from '#features/orders/cancellation.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { mayBuyerCancel } from '#features/orders/may-cancel.ts';
import { statusLabel } from '#features/orders/order-labels.ts';
import { CancelOrderButton } from '#features/orders/ui/cancel-order-button.tsx';
import type { PaymentProgress } from '#features/payments/contracts.ts';
import { explainOwing } from '#features/payments/pay-later.ts';
import { explainReview, REVIEW_TITLE } from '#features/payments/review-wording.ts';
import { progressOf } from '#features/payments/payment-progress.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Outcome, type OutcomeProps } from '#ui/outcome.tsx';
import { PayButton } from './pay-button.tsx';

const LOOK_AGAIN_MS = 5000;
/** Ten minutes. A tab left open must not keep the database awake all night. */
const MOST_LOOKS = 120;

const outcomes: Record<PaymentProgress, OutcomeProps> = {
  paid: { tone: 'success', title: 'Pedido Confirmado!' },
  pending: { tone: 'waiting', title: 'Falta pagar o seu pedido' },
  review: { tone: 'waiting', title: REVIEW_TITLE },
  cancelled: { tone: 'failure', title: 'Pedido cancelado' },
  cancelled_after_payment: { tone: 'failure', title: 'Pedido cancelado' },
  refunded: { tone: 'waiting', title: 'Pedido reembolsado' },
};

const descriptions: Partial<Record<PaymentProgress, string>> = {
  paid: 'Recebemos o seu pagamento. Obrigado pela compra!',
  cancelled: 'Nenhum pagamento foi recebido para este pedido.',
  refunded: 'A loja devolveu o valor deste pedido.',
};

function explain(order: OrderDetail, progress: PaymentProgress): string {
  const { cancellation, paymentsUnderReview } = order;
  const sentences = [
    cancellation && explainCancellation(cancellation, order.paymentStatus),
    ...(progress === 'review' ? paymentsUnderReview.map(explainReview) : []),
    cancellation?.cause !== 'refunded' && descriptions[progress],
  ];
  return sentences.filter(Boolean).join(' ');
}

function whileWaiting({ status, receivedCents, balanceCents, expiresAt }: OrderDetail): string {
  if (receivedCents > 0) return `Recebemos uma parte, e faltam ${formatMoney(balanceCents)}.`;
  return status === 'pending'
    ? `Os produtos ficam reservados até ${formatDateTime(expiresAt)}.`
    : `Falta pagar ${formatMoney(balanceCents)}.`;
}

/** Says how the payment stands, and never more than that. A late confirmation shows up by itself. */
export function OrderHeadline({
  order,
  reload,
}: {
  order: OrderDetail;
  reload: () => void;
}): ReactNode {
  const progress = progressOf(order);
  const owing = explainOwing(order);
  const waitsForPayment = progress === 'pending' && !owing;

  useEffect(() => {
    if (!waitsForPayment) return;
    let looks = 0;
    const timer = setInterval(() => {
      if (!document.hidden && looks++ < MOST_LOOKS) reload();
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [waitsForPayment, reload]);

  if (progress === 'pending' && owing) {
    const title =
      order.status === 'delivered'
        ? `Pedido ${statusLabel(order).toLowerCase()}`
        : outcomes.paid.title;
    return (
      <Outcome tone="success" title={title} description={owing}>
        {mayBuyerCancel(order) && (
          <CancelOrderButton orderId={order.id} variant="ghost" onSettled={reload} />
        )}
      </Outcome>
    );
  }
  if (progress !== 'pending')
    return <Outcome {...outcomes[progress]} description={explain(order, progress)} />;
  return (
    <Outcome
      {...outcomes.pending}
      description={`${whileWaiting(order)} Se você já pagou, não pague outra vez: a confirmação aparece aqui em instantes.`}
    >
      <PayButton orderId={order.id}>Pagar Agora</PayButton>
      <a href={`/payment-failed/${order.id}?ajuda`} className={buttonClass({ variant: 'outline' })}>
        Não consegui pagar
      </a>
      {order.status === 'pending' && (
        <CancelOrderButton orderId={order.id} variant="ghost" onSettled={reload} />
      )}
    </Outcome>
  );
}
