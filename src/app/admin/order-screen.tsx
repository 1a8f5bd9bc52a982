import type { ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { OrderLoadsCard } from '#features/dispatch/admin/order-loads-card.tsx';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { CustomerCard } from '#features/orders/admin/customer-card.tsx';
import { DeliveryCard } from '#features/orders/admin/delivery-card.tsx';
import { GoodsActions } from '#features/orders/admin/goods-actions.tsx';
import { HistoryCard } from '#features/orders/admin/history-card.tsx';
import { InvoiceButton } from '#features/orders/admin/invoice-button.tsx';
import { ItemsCard } from '#features/orders/admin/items-card.tsx';
import { useOrder } from '#features/orders/admin/use-order.ts';
import { SlipsCard } from '#features/orders/ui/slips-card.tsx';
import { PaymentBadge, StatusBadge } from '#features/orders/ui/state-badges.tsx';
import { StatusActions } from '#features/orders/admin/status-actions.tsx';
import { WithdrawalAlert } from '#features/orders/admin/withdrawal-alert.tsx';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { CollectButton } from '#features/payments/admin/collect-button.tsx';
import { isUnacceptedQuote } from '#features/orders/quote.ts';
import { PaymentAlerts } from '#features/payments/admin/payment-alerts.tsx';
import { PaymentCard } from '#features/payments/admin/payment-card.tsx';
import { isOwedLater, termsLabel } from '#features/payments/pay-later.ts';
import { formatDateTime } from '#lib/dates.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Alert } from '#ui/alert.tsx';
import { Badge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button-class.ts';

function OrderPage({ order }: { order: AdminOrder }): ReactNode {
  if (isUnacceptedQuote(order)) return <Navigate to={`/admin/quotes/${order.id}`} replace />;
  return (
    <>
      <PageHeader
        title={`Pedido #${shortOrderId(order.id)}`}
        description={formatDateTime(order.createdAt)}
        back={{ to: '/admin/orders', label: 'Pedidos' }}
        badges={
          <span className="flex gap-2">
            <StatusBadge order={order} />
            {isOwedLater(order) ? (
              <Badge variant="secondary">{termsLabel(order)}</Badge>
            ) : (
              <PaymentBadge status={order.paymentStatus} />
            )}
          </span>
        }
      >
        <Link
          to={`/admin/orders/${order.id}/sheet`}
          className={buttonClass({ variant: 'outline' })}
        >
          Folha do pedido
        </Link>
        <InvoiceButton order={order} />
      </PageHeader>
      <div className="mb-4 flex flex-wrap gap-2 empty:hidden print:hidden">
        <CollectButton order={order} />
        <StatusActions order={order} />
      </div>
      <div className="mb-4 space-y-2 empty:hidden print:hidden">
        <WithdrawalAlert order={order} />
        <PaymentAlerts order={order} />
        {order.cancellation?.message && (
          <Alert title="Motivo informado ao cliente">{order.cancellation.message}</Alert>
        )}
      </div>
      <div className="grid items-start gap-4 @3xl:grid-cols-[1fr_20rem] @3xl:grid-rows-[auto_auto_1fr] @5xl:grid-cols-[1fr_23rem]">
        <div className="min-w-0 space-y-4">
          <ItemsCard order={order}>
            <GoodsActions order={order} />
          </ItemsCard>
          <SlipsCard
            order={order}
            actionFor={({ id, kind }) =>
              kind === 'handover' && (
                <Link
                  to={`/admin/orders/${order.id}/sheet/${id}`}
                  className={buttonClass({ variant: 'outline', size: 'sm' })}
                >
                  Ver folha
                </Link>
              )
            }
          />
        </div>
        <div className="min-w-0 space-y-4 @3xl:row-span-3">
          <CustomerCard order={order} />
          <DeliveryCard order={order} />
          {order.address && <OrderLoadsCard orderId={order.id} />}
        </div>
        <PaymentCard order={order} />
        <HistoryCard order={order} />
      </div>
    </>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  const query = useOrder(id);
  return <Loaded query={query}>{(order) => <OrderPage key={order.id} order={order} />}</Loaded>;
}
