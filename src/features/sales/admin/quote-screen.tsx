import type { ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import type { AdminOrder } from '#features/orders/admin-contracts.ts';
import { useIssuer } from '#features/orders/admin/use-issuer.ts';
import { useOrder } from '#features/orders/admin/use-order.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { isUnacceptedQuote, type Quote } from '#features/orders/quote.ts';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { copyText } from '#ui/admin/copy-text.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Button } from '#ui/button.tsx';
import { quoteMessage } from '../quote-wording.ts';
import { QuoteSheet } from '../ui/quote-sheet.tsx';
import { AcceptQuoteButton } from './accept-quote-button.tsx';
import { QuoteBadge } from './quote-badge.tsx';
import { quotesApi } from './sales-api.ts';
import { WhatsAppLink } from './whatsapp-link.tsx';

type Quoted = AdminOrder & { quote: Quote };

function WhileOpen({ order }: { order: Quoted }): ReactNode {
  const { id, customer, customerUrl: url, quote } = order;
  return (
    <>
      <WhatsAppLink phone={customer.phone} message={quoteMessage({ ...order, ...quote, url })}>
        Enviar pelo WhatsApp
      </WhatsAppLink>
      <AcceptQuoteButton order={order} />
      <Link to={`/admin/orders/${id}/edit`} className={buttonClass({ variant: 'outline' })}>
        Alterar
      </Link>
      <Button variant="outline" onClick={() => copyText(url, { title: 'Link copiado' })}>
        Copiar link
      </Button>
      <Button variant="outline" onClick={() => print()}>
        Imprimir
      </Button>
      <ActionDialog
        opener={{ label: 'Encerrar', variant: 'outline' }}
        title="Encerrar o orçamento?"
        description="O cliente não poderá mais aceitá-lo."
        confirmLabel="Encerrar"
        destructive
        run={() => answerTo(quotesApi[':id'].decline.$post({ param: { id } }))}
      />
    </>
  );
}

function QuotePage({ order }: { order: Quoted }): ReactNode {
  const { standing } = order.quote;
  return (
    <>
      <div className="print:hidden">
        <PageHeader
          title={`Orçamento #${shortOrderId(order.id)}`}
          description={standing === 'declined' && order.history.at(-1)?.note}
          back={{ to: '/admin/quotes', label: 'Orçamentos' }}
          badges={<QuoteBadge kind={standing} />}
        >
          {standing === 'open' && <WhileOpen order={order} />}
          <Link
            to={`/admin/sales/new?from=${order.id}`}
            className={buttonClass({ variant: 'outline' })}
          >
            Refazer
          </Link>
        </PageHeader>
      </div>
      <QuoteSheet order={order} issuer={useIssuer()} />
    </>
  );
}

export function Screen(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useOrder(id)}>
      {(order) =>
        isUnacceptedQuote(order) ? (
          <QuotePage key={id} order={order} />
        ) : (
          <Navigate to={`/admin/orders/${id}`} replace />
        )
      }
    </Loaded>
  );
}
