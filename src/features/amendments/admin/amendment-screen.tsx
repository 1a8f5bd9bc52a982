import { PackageCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { useOrder } from '#features/orders/admin/use-order.ts';
import { hasLeftTheShop, shortOrderId } from '#features/orders/order-labels.ts';
import { isUnacceptedQuote } from '#features/orders/quote.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { AmendmentForm } from './amendment-form.tsx';

function AmendmentPage({
  order,
  onRestart,
}: {
  order: AdminOrder;
  onRestart: () => void;
}): ReactNode {
  // As it was opened, since saving may itself complete the order.
  const [isClosed] = useState(order.status === 'cancelled' || hasLeftTheShop(order));
  const back = isUnacceptedQuote(order)
    ? { to: `/admin/quotes/${order.id}`, label: 'Orçamento' }
    : { to: `/admin/orders/${order.id}`, label: 'Pedido' };
  return (
    <>
      <PageHeader
        title={`Alterar ${back.label.toLowerCase()} #${shortOrderId(order.id)}`}
        description={order.customer.name}
        back={back}
      />
      {isClosed ? (
        <EmptyState
          icon={PackageCheck}
          title="Este pedido não pode mais ser alterado"
          description="Ele já saiu da loja ou foi cancelado. Se algo voltou, registre no pedido a devolução."
        />
      ) : (
        <AmendmentForm order={order} backTo={back.to} onRestart={onRestart} />
      )}
    </>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const [attempt, setAttempt] = useState(0);
  return (
    <Loaded query={useOrder(id)}>
      {(order) => (
        <AmendmentPage
          key={`${id} ${attempt}`}
          order={order}
          onRestart={() => setAttempt(attempt + 1)}
        />
      )}
    </Loaded>
  );
}
