import { useEffect, type ReactNode } from 'react';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import { handoverLines } from '#features/delivery/delivery-labels.ts';
import { TripNotice } from '#features/dispatch/ui/trip-notice.tsx';
import type { OrderDetail, TrackedOrder } from '#features/orders/contracts.ts';
import { figuresOf, shortOrderId, statusLabel } from '#features/orders/order-labels.ts';
import { isUnacceptedQuote } from '#features/orders/quote.ts';
import { PaymentBadge } from '#features/orders/ui/state-badges.tsx';
import { OrderTimeline } from '#features/orders/ui/order-timeline.tsx';
import { PricedLines } from '#features/orders/ui/priced-lines.tsx';
import { SlipsCard } from '#features/orders/ui/slips-card.tsx';
import { WithOrder } from '#features/orders/ui/with-order.tsx';
import { OpenWithdrawal, WithdrawalCard } from '#features/orders/ui/withdrawal-card.tsx';
import { progressOf } from '#features/payments/payment-progress.ts';
import { MoneyNotices } from '#features/payments/ui/money-notices.tsx';
import { paymentMethodLabel } from '#features/payments/payment-methods.ts';
import { QuotePage } from '#features/sales/ui/quote-page.tsx';
import { formatLongDate } from '#lib/dates.ts';
import { formatDocument } from '#lib/document.ts';
import { formatMoney } from '#lib/money.ts';
import { formatPhone } from '#lib/phone.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Card } from '#ui/card.tsx';
import { BalanceCard } from './balance-card.tsx';
import { OrderHeadline } from './order-headline.tsx';
import { settleCart } from './placed-order.ts';
import { PrivateLinkCard } from './private-link-card.tsx';

function Facts({ order }: { order: OrderDetail }) {
  const facts = {
    'Número do pedido': `#${shortOrderId(order.id)}`,
    Data: formatLongDate(order.createdAt),
    Status: statusLabel(order),
    Total: formatMoney(order.totalCents),
  };
  return (
    <dl className="grid grid-cols-2 gap-4 card p-4 md:flex md:justify-between md:p-6">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt className="text-sm text-muted">{name}</dt>
          <dd className="font-bold text-heading">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Confirmation({ order, reload }: { order: TrackedOrder; reload: () => void }) {
  useEffect(() => settleCart(order), [order]);
  const { name, email, phone, document } = order.customer;

  return (
    <div className="space-y-4">
      <div className="pb-3">
        <OrderHeadline order={order} reload={reload} />
      </div>
      <TripNotice trip={order.trip} status={order.status} />
      <OpenWithdrawal order={order} />
      {progressOf(order) !== 'review' && <MoneyNotices order={order} />}
      <Facts order={order} />
      <PrivateLinkCard order={order} />
      <BalanceCard order={order} />
      <Card
        title="Andamento"
        action={
          viewerHint() && (
            <a href="/perfil?aba=pedidos" className="link print:hidden">
              Meus pedidos
            </a>
          )
        }
      >
        <OrderTimeline order={order} />
      </Card>
      <SlipsCard order={order} />
      <Card title="Itens do Pedido">
        <PricedLines {...figuresOf(order)} />
      </Card>
      <div className="grid gap-4 md:grid-cols-2">
        <Card title="Dados do Cliente">
          <p className="whitespace-pre-line">
            {[name, email, formatPhone(phone), formatDocument(document ?? '')]
              .filter(Boolean)
              .join('\n')}
          </p>
        </Card>
        <Card title={order.address ? 'Endereço de Entrega' : 'Retirada na loja'}>
          <p className="whitespace-pre-line">{handoverLines(order).join('\n')}</p>
        </Card>
      </div>
      <Card title="Pagamento" action={<PaymentBadge status={order.paymentStatus} />}>
        <p>{paymentMethodLabel(order.paymentMethod)}</p>
      </Card>
      {order.notes && (
        <Card title="Observações">
          <p className="whitespace-pre-line">{order.notes}</p>
        </Card>
      )}
      <WithdrawalCard order={order} onChanged={reload} />
      <div className="flex flex-col justify-center gap-3 pt-2 sm:flex-row print:hidden">
        <a href="/produtos" className={buttonClass({ variant: 'secondary' })}>
          Continuar Comprando
        </a>
        <a href="/" className={buttonClass({ variant: 'outline' })}>
          Voltar para página inicial
        </a>
      </div>
    </div>
  );
}

export function ConfirmationScreen({ orderId }: { orderId: string }): ReactNode {
  return (
    <WithOrder id={orderId}>
      {(order, reload) =>
        isUnacceptedQuote(order) ? (
          <QuotePage order={order} reload={reload} />
        ) : (
          <Confirmation order={order} reload={reload} />
        )
      }
    </WithOrder>
  );
}
