import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { copyPaymentLink } from '#features/orders/admin/copy-payment-link.ts';
import { formatDateTime, formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { useCan } from '#ui/admin/use-can.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { changeNote, isOwedLater, termsLabel } from '../pay-later.ts';
import { paymentMethodLabel } from '../payment-methods.ts';
import { ConfirmPaymentButton } from './confirm-payment-button.tsx';
import { KeepMoneyButton } from './keep-money-button.tsx';
import { LedgerList } from './ledger-list.tsx';
import { OrderPix } from './order-pix.tsx';
import { RecordPaymentButton } from './record-payment-button.tsx';
import { RefundButton } from './refund-button.tsx';
import { TermsButton } from './terms-button.tsx';

function factsOf(order: AdminOrder): [name: string, value: string][] {
  const { dueCents, receivedCents, refundedCents, underReviewCents } = order;
  const expires = order.status === 'pending' && receivedCents === 0 && underReviewCents === 0;
  const isLater = isOwedLater(order);
  const facts = {
    Forma: isLater ? termsLabel(order) : paymentMethodLabel(order.paymentMethod),
    Vencimento: isLater && order.dueOn !== null && formatDay(order.dueOn),
    Levar: isLater && (changeNote(order) ?? false),
    'Prazo para pagar': expires && formatDateTime(order.expiresAt),
    'Valor devido': dueCents !== order.totalCents && formatMoney(dueCents),
    Recebido: formatMoney(receivedCents),
    Reembolsado: refundedCents > 0 && formatMoney(refundedCents),
    'Em revisão': underReviewCents > 0 && formatMoney(underReviewCents),
  };
  return Object.entries(facts).filter((fact): fact is [string, string] => fact[1] !== false);
}

function balanceOf({ balanceCents }: AdminOrder): string {
  if (balanceCents > 0) return `${formatMoney(balanceCents)} a receber`;
  return balanceCents < 0 ? `${formatMoney(-balanceCents)} a devolver` : formatMoney(0);
}

function MoneyActions({ order }: { order: AdminOrder }): ReactNode {
  const { checkoutUrl, balanceCents, refundableCents, underReviewCents } = order;
  const mayRefund = useCan('money.refund');
  const isCancelled = order.status === 'cancelled';
  // Such an order's money is taken by `CollectButton`, at the top of the screen.
  const isLater = isOwedLater(order);
  // While a payment waits for review, accepting it is the way to reopen.
  const mayReopen =
    isCancelled &&
    order.returnedCents === 0 &&
    order.paymentStatus !== 'refunded' &&
    underReviewCents === 0;
  return (
    <div className="mt-4 flex flex-wrap justify-end gap-2 empty:hidden @max-xl:*:flex-auto print:hidden">
      {!isCancelled && !isLater && <RecordPaymentButton order={order} />}
      <TermsButton order={order} />
      {mayRefund && isCancelled && refundableCents > 0 && <KeepMoneyButton order={order} />}
      {balanceCents > 0 && (
        <Button variant="outline" onClick={() => copyPaymentLink(checkoutUrl ?? order.customerUrl)}>
          <Copy aria-hidden />
          Copiar link de pagamento
        </Button>
      )}
      {(mayReopen || (balanceCents > 0 && !isLater)) && <ConfirmPaymentButton order={order} />}
      {mayRefund && refundableCents > 0 && <RefundButton order={order} />}
    </div>
  );
}

export function PaymentCard({ order }: { order: AdminOrder }): ReactNode {
  return (
    <Card title="Pagamento">
      <dl className="space-y-1 *:flex *:justify-between *:gap-4 [&_dd]:text-right [&_dd]:tabular-nums">
        {factsOf(order).map(([name, value]) => (
          <div key={name}>
            <dt className="text-muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div className="font-bold text-heading">
          <dt>Saldo</dt>
          <dd>{balanceOf(order)}</dd>
        </div>
      </dl>
      <LedgerList order={order} />
      <MoneyActions order={order} />
      <OrderPix order={order} />
    </Card>
  );
}
