import { Copy, ExternalLink, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { Column } from '#ui/admin/data-table.tsx';
import { Badge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button-class.ts';
import type { ListedOrder, OrderQuery } from '../admin-contracts.ts';
import type { OrderSummary } from '../contracts.ts';
import { shortOrderId } from '../order-labels.ts';
import { payableLinkOf } from '../payable-link.ts';
import { copyPaymentLink } from './copy-payment-link.ts';
import { PaymentBadge, StatusBadge } from '../ui/state-badges.tsx';

const iconButton = buttonClass({ variant: 'ghost', size: 'sm', className: 'relative w-9 px-0!' });

function PaymentMethod({ order }: { order: OrderSummary }): ReactNode {
  const { paymentMethod, paymentProvider } = order;
  const checkoutUrl = payableLinkOf(order);
  const isOnline = paymentProvider === 'infinitepay';
  return (
    <div className="flex items-center gap-1">
      <div className="flex-wrap items-center gap-x-2 @max-3xl:flex">
        <p className="first-letter:uppercase">
          {/* Until the buyer chooses, the method is the provider's name, which the badge gives. */}
          {paymentMethod === 'infinitepay' ? 'PIX ou cartão' : paymentMethodLabel(paymentMethod)}
        </p>
        {isOnline && <Badge variant="secondary">InfinitePay</Badge>}
      </div>
      {isOnline && checkoutUrl && (
        <button
          type="button"
          aria-label="Copiar link de pagamento"
          title="Copiar link de pagamento"
          onClick={() => copyPaymentLink(checkoutUrl)}
          className={iconButton}
        >
          <Copy aria-hidden />
        </button>
      )}
    </div>
  );
}

function Actions({ order }: { order: OrderSummary }): ReactNode {
  const checkoutUrl = payableLinkOf(order);
  return (
    <div className="flex">
      <Link
        to={`/admin/orders/${order.id}`}
        aria-label="Ver detalhes"
        title="Ver detalhes"
        className={iconButton}
      >
        <Eye aria-hidden />
      </Link>
      {checkoutUrl && (
        <a
          href={checkoutUrl}
          target="_blank"
          rel="noreferrer"
          aria-label="Abrir link de pagamento"
          title="Abrir link de pagamento"
          className={iconButton}
        >
          <ExternalLink aria-hidden />
        </a>
      )}
    </div>
  );
}

export const orderColumns: Column<ListedOrder, OrderQuery['sort']>[] = [
  {
    header: 'Pedido',
    card: 'title',
    cell: ({ id }) => (
      <Link to={`/admin/orders/${id}`} className="row-link">
        #{shortOrderId(id)}
      </Link>
    ),
  },
  {
    header: 'Cliente',
    card: 'line',
    className: '@3xl:max-w-36 @5xl:max-w-52',
    cell: ({ customer }) => (
      <>
        <p className="truncate font-semibold">{customer.name}</p>
        <p className="truncate text-muted">{customer.email}</p>
      </>
    ),
  },
  {
    header: 'Data',
    sort: { ascending: 'oldest', descending: 'newest', first: 'descending' },
    card: 'line',
    className: 'text-muted',
    cell: ({ createdAt }) =>
      formatDateTime(createdAt)
        .split(', ')
        .map((part) => (
          <span key={part} className="mr-1.5 @3xl:mr-0 @3xl:block">
            {part}
          </span>
        )),
  },
  { header: 'Status', card: 'inline', cell: (order) => <StatusBadge order={order} /> },
  {
    header: 'Método',
    card: 'inline',
    className: '@max-3xl:order-1 @max-3xl:grow @max-3xl:basis-2/3',
    cell: (order) => <PaymentMethod order={order} />,
  },
  {
    header: 'Pagamento',
    card: 'inline',
    cell: (order) => (
      <div className="flex flex-wrap gap-1">
        <PaymentBadge status={order.paymentStatus} />
        {order.hasPaymentToReview && <Badge variant="warning">A revisar</Badge>}
        {order.balanceCents < 0 && !order.hasPaymentToReview && (
          <Badge variant="warning">Devolver {formatMoney(-order.balanceCents)}</Badge>
        )}
        {order.isBeingWithdrawn && <Badge variant="warning">Desistência</Badge>}
      </div>
    ),
  },
  {
    header: 'Total',
    sort: { ascending: 'cheapest', descending: 'dearest', first: 'descending' },
    card: 'corner',
    align: 'right',
    className: 'font-bold whitespace-nowrap',
    cell: ({ totalCents }) => formatMoney(totalCents),
  },
  {
    header: 'Ações',
    card: 'end',
    className: '@max-3xl:order-1',
    cell: (order) => <Actions order={order} />,
  },
];
