import { ChevronDown, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { lineName } from '#features/orders/line-name.ts';
import { mayBuyerCancel } from '#features/orders/may-cancel.ts';
import { PaymentBadge, StatusBadge } from '#features/orders/ui/state-badges.tsx';
import type { TrackedOrder } from '#features/orders/contracts.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { CancelOrderButton } from '#features/orders/ui/cancel-order-button.tsx';
import { TripNotice } from '#features/dispatch/ui/trip-notice.tsx';
import { OrderTimeline } from '#features/orders/ui/order-timeline.tsx';
import { explainOwing } from '#features/payments/pay-later.ts';
import { MoneyNotices } from '#features/payments/ui/money-notices.tsx';
import { progressOf } from '#features/payments/payment-progress.ts';
import { counted } from '#lib/counted.ts';
import { formatDate } from '#lib/dates.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { Badge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { ReorderButton } from './reorder-button.tsx';

const LINES_SHOWN = 3;

function PayNow({ order }: { order: TrackedOrder }) {
  return (
    <a
      href={`/pagar/${order.id}`}
      target="_blank"
      rel="noopener noreferrer"
      className={buttonClass()}
    >
      Pagar Agora
      <ExternalLink aria-hidden />
    </a>
  );
}

export function OrderCard({
  order,
  onChanged,
}: {
  order: TrackedOrder;
  onChanged: () => void;
}): ReactNode {
  const { id, status, paymentStatus, items } = order;
  const progress = progressOf(order);
  const owing = explainOwing(order);
  const title = `Pedido #${shortOrderId(id)}`;

  return (
    <li aria-label={title} className="space-y-3 card p-4 md:p-6">
      <div className="flex items-start justify-between gap-3">
        <div>
          <h3 className="font-bold text-heading">{title}</h3>
          <p className="text-sm text-muted">{formatDate(order.createdAt)}</p>
        </div>
        <p className="text-lg font-extrabold whitespace-nowrap text-heading">
          {formatMoney(order.totalCents)}
        </p>
      </div>
      <p className="flex flex-wrap gap-2">
        <StatusBadge order={order} />
        {paymentStatus !== 'cancelled' && <PaymentBadge status={paymentStatus} />}
        {order.withdrawal?.closedAt === null && (
          <Badge variant="warning">Desistência solicitada</Badge>
        )}
      </p>
      <ul className="text-sm wrap-anywhere">
        {items.slice(0, LINES_SHOWN).map(({ id: lineId, quantity, unit, ...names }) => (
          <li key={lineId}>
            {lineName(names)}{' '}
            <span className="whitespace-nowrap text-muted">x {formatMeasure(quantity, unit)}</span>
          </li>
        ))}
        {items.length > LINES_SHOWN && (
          <li className="text-muted">e mais {counted(items.length - LINES_SHOWN, 'produto')}</li>
        )}
      </ul>
      <details className="group/progress border-y" open={status === 'shipped'}>
        <summary className="flex min-h-11 cursor-pointer list-none items-center justify-between text-sm font-bold text-heading">
          Acompanhar pedido
          <ChevronDown aria-hidden className="size-5 group-open/progress:rotate-180" />
        </summary>
        <div className="pb-4">
          <OrderTimeline order={order} />
          <div className="mt-4 empty:hidden">
            <TripNotice trip={order.trip} status={order.status} />
          </div>
        </div>
      </details>
      {owing && <p className="font-semibold">{owing}</p>}
      <MoneyNotices order={order} />
      <div className="flex flex-col gap-2 sm:flex-row">
        {progress === 'pending' && !owing && <PayNow order={order} />}
        {status !== 'pending' && <ReorderButton order={order} />}
        <div className="flex gap-2 *:not-[dialog]:grow">
          <a href={`/pedido-confirmado/${id}`} className={buttonClass({ variant: 'ghost' })}>
            {owing ? 'Ver e pagar' : 'Ver detalhes'}
          </a>
          {progress === 'pending' && mayBuyerCancel(order) && (
            <CancelOrderButton orderId={id} variant="ghost" onSettled={onChanged} />
          )}
        </div>
      </div>
    </li>
  );
}
