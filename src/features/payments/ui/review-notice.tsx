import type { ReactNode } from 'react';
import { Alert } from '#ui/alert.tsx';

export const reviewWording = {
  title: 'Pagamento em análise pela loja',
  description:
    'Recebemos um pagamento que precisa ser conferido. Não pague de novo: a loja vai falar com você para entregar o pedido ou devolver o valor.',
};

/** Stands where an order would otherwise offer to be paid. */
export function ReviewNotice({ className }: { className?: string }): ReactNode {
  return (
    <Alert variant="warning" title={reviewWording.title} className={className}>
      {reviewWording.description}
    </Alert>
  );
}
