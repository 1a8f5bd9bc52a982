import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AdminOrder, ProviderPayment } from '#features/orders/admin-contracts.ts';
import { copyPaymentLink } from '#features/orders/admin/copy-payment-link.ts';
import { paymentMethodLabel } from '#features/orders/order-labels.ts';
import { formatDateTime } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmPaymentButton } from './confirm-payment-button.tsx';
import { RefundButton } from './refund-button.tsx';

const resolutionLabels = { accepted: 'Aceito', refunded: 'Devolvido' };

function Transaction({ payment }: { payment: ProviderPayment }): ReactNode {
  const { amountCents, captureMethod, installments, flag, resolution } = payment;
  return (
    <li className="rounded-lg bg-page px-3 py-2 text-sm">
      <p className="flex flex-wrap items-center justify-between gap-2 font-semibold">
        {formatMoney(amountCents)} · {paymentMethodLabel(captureMethod)}
        {installments > 1 && ` em ${installments}x`}
        {flag && (
          <Badge variant={resolution ? 'outline' : 'warning'}>
            {resolution ? resolutionLabels[resolution] : 'A revisar'}
          </Badge>
        )}
      </p>
      <p className="wrap-anywhere text-muted">
        {formatDateTime(payment.createdAt)} · Transação InfinitePay {payment.transactionNsu}
      </p>
    </li>
  );
}

export function PaymentCard({ order }: { order: AdminOrder }): ReactNode {
  const { receivedCents, refundedCents, checkoutUrl } = order;
  const isPending = order.status === 'pending';
  const facts = [
    ['Forma', paymentMethodLabel(order.paymentMethod)],
    isPending
      ? ['Prazo para pagar', formatDateTime(order.expiresAt)]
      : ['Recebido', formatMoney(receivedCents)],
    ...(refundedCents > 0
      ? [
          ['Reembolsado', formatMoney(refundedCents)],
          ['Saldo', formatMoney(receivedCents - refundedCents)],
        ]
      : []),
  ];

  return (
    <Card title="Pagamento">
      <dl className="space-y-1">
        {facts.map(([name, value]) => (
          <div key={name} className="flex justify-between gap-4">
            <dt className="text-muted">{name}</dt>
            <dd className="text-right tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <ul className="mt-3 space-y-2 empty:hidden">
        {order.payments.map((payment) => (
          <Transaction key={payment.id} payment={payment} />
        ))}
      </ul>
      <div className="mt-4 flex flex-wrap justify-end gap-2 empty:hidden @max-xl:*:flex-auto print:hidden">
        {isPending && checkoutUrl && (
          <Button variant="outline" onClick={() => copyPaymentLink(checkoutUrl)}>
            <Copy aria-hidden />
            Copiar link de pagamento
          </Button>
        )}
        {receivedCents === 0 && <ConfirmPaymentButton order={order} />}
        {receivedCents > refundedCents && <RefundButton order={order} />}
      </div>
    </Card>
  );
}
