import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { formatDate, formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import type { Column } from '#ui/admin/data-table.tsx';
import { buttonClass } from '#ui/button-class.ts';
import type { ListedQuote } from '../quote-contracts.ts';
import { quoteMessage } from '../quote-wording.ts';
import { QuoteBadge } from './quote-badge.tsx';
import { WhatsAppLink } from './whatsapp-link.tsx';

function nameOf({ id, url, customer }: ListedQuote): ReactNode {
  return customer ? (
    <Link to={`/admin/quotes/${id}`} className="link wrap-anywhere">
      #{shortOrderId(id)} {customer.name}
    </Link>
  ) : (
    <a href={url} className="link">
      {id}
    </a>
  );
}

function nextStepOf(quote: ListedQuote): ReactNode {
  const { id, kind, customer, validUntil } = quote;
  if (kind === 'open' && customer && validUntil) {
    const message = quoteMessage({ ...quote, customer, validUntil });
    return (
      <WhatsAppLink size="sm" phone={customer.phone} message={message}>
        WhatsApp
      </WhatsAppLink>
    );
  }
  if (kind === 'accepted') return null;
  return (
    <Link
      to={`/admin/sales/new?from=${id}`}
      className={buttonClass({ variant: 'outline', size: 'sm' })}
    >
      {kind === 'site' ? 'Virar venda' : 'Refazer'}
    </Link>
  );
}

export const quoteColumns: Column<ListedQuote>[] = [
  { header: 'Orçamento', cell: nameOf, card: 'title' },
  { header: 'Feito em', cell: ({ madeAt }) => formatDate(madeAt) },
  { header: 'Vale até', cell: ({ validUntil }) => (validUntil ? formatDay(validUntil) : '—') },
  { header: 'Situação', cell: ({ kind }) => <QuoteBadge kind={kind} />, card: 'inline' },
  {
    header: 'Total',
    cell: ({ totalCents }) => formatMoney(totalCents),
    align: 'right',
    card: 'corner',
    className: 'font-bold whitespace-nowrap',
  },
  { header: 'Ações', cell: nextStepOf, align: 'right', card: 'end' },
];
