import type { ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { formatMoney } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { explainReview, REVIEW_TITLE } from '../review-wording.ts';

/** Tells a buyer of money that waits for the owner, or that the shop owes them. */
export function MoneyNotices({
  order: { paymentsUnderReview, balanceCents, customer },
  className,
}: {
  order: OrderDetail;
  className?: string;
}): ReactNode {
  if (paymentsUnderReview.length > 0) {
    return (
      <Alert variant="warning" title={REVIEW_TITLE} className={className}>
        {paymentsUnderReview.map((payment) => (
          <p key={payment.id}>{explainReview(payment)}</p>
        ))}
      </Alert>
    );
  }
  if (balanceCents >= 0) return null;
  return (
    <Alert
      title={`A loja tem ${formatMoney(-balanceCents)} a devolver a você`}
      className={className}
    >
      Combine a devolução com a loja.
      {customer.email && ' Você recebe um e-mail quando ela for feita.'}
    </Alert>
  );
}
