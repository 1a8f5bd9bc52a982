import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { useOrder } from '#features/orders/admin/use-order.ts';
import { shortOrderId, statusLabel } from '#features/orders/order-labels.ts';
import { whatsAppMessageFor } from '#features/orders/whatsapp-message.ts';
import { formatMoney } from '#lib/money.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Alert } from '#ui/alert.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { WhatsAppLink } from './whatsapp-link.tsx';

function Summary({ order }: { order: AdminOrder }): ReactNode {
  const { id, customer, totalCents, balanceCents } = order;
  const look = buttonClass({ variant: 'outline', size: 'sm' });
  return (
    <Alert
      variant="success"
      title={`Venda #${shortOrderId(id)} registrada: ${formatMoney(totalCents)}`}
    >
      <p className="wrap-anywhere">
        {customer.name} · {statusLabel(order)} ·{' '}
        {balanceCents > 0 ? `falta receber ${formatMoney(balanceCents)}` : 'nada a receber'}
      </p>
      <div className="mt-2 flex flex-wrap gap-2">
        <WhatsAppLink size="sm" phone={customer.phone} message={whatsAppMessageFor(order)}>
          WhatsApp
        </WhatsAppLink>
        <Link to={`/admin/orders/${id}/sheet`} className={look}>
          Folha do pedido
        </Link>
        <Link to={`/admin/orders/${id}`} className={look}>
          Ver pedido
        </Link>
      </div>
    </Alert>
  );
}

/** Stays above the next sale, which can start with no step in between. */
export function SaleMade({ id }: { id: string }): ReactNode {
  return (
    <div className="mb-4">
      <Loaded query={useOrder(id)}>{(order) => <Summary order={order} />}</Loaded>
    </div>
  );
}
