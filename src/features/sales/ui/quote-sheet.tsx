import type { ReactNode } from 'react';
import { handoverLines } from '#features/delivery/delivery-labels.ts';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { figuresOf, shortOrderId } from '#features/orders/order-labels.ts';
import type { Quote } from '#features/orders/quote.ts';
import { PricedLines } from '#features/orders/ui/priced-lines.tsx';
import { termsLabel } from '#features/payments/pay-later.ts';
import { formatDate, formatDay } from '#lib/dates.ts';
import { formatPhone } from '#lib/phone.ts';
import { Sheet } from '#ui/sheet.tsx';

interface QuoteSheetProps {
  order: OrderDetail & { quote: Quote };
  issuer: readonly string[];
}

/** The same for the customer, for staff and on paper. */
export function QuoteSheet({ order, issuer }: QuoteSheetProps): ReactNode {
  const { customer, quote } = order;
  const facts = {
    Cliente: [customer.name, formatPhone(customer.phone)],
    [order.isPickup ? 'Retirada na loja' : 'Entrega']: handoverLines(order),
    Pagamento: [order.terms === 'prepaid' ? 'Ao aceitar' : termsLabel(order)],
    ...(order.notes && { Observações: [order.notes] }),
  };
  return (
    <Sheet
      title={`Orçamento #${shortOrderId(order.id)}`}
      subtitle={`De ${formatDate(quote.quotedAt)}, válido até ${formatDay(quote.validUntil)}`}
      issuer={issuer}
    >
      <div>
        <PricedLines {...figuresOf(order)} />
      </div>
      <dl className="flex flex-wrap gap-4">
        {Object.entries(facts).map(([name, lines]) => (
          <div key={name} className="min-w-0 flex-1 basis-48">
            <dt className="font-bold">{name}</dt>
            <dd className="wrap-anywhere whitespace-pre-line">{lines.join('\n')}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted">Este orçamento não reserva estoque e não é documento fiscal.</p>
    </Sheet>
  );
}
