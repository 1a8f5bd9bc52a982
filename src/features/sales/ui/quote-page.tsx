import { hc } from 'hono/client';
import { useEffect, type ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import type { Quote, QuoteStanding } from '#features/orders/quote.ts';
import { issuerLines } from '#features/settings/issuer-lines.ts';
import type { settingsRoutes } from '#features/settings/server/routes.ts';
import { answerTo } from '#lib/api.ts';
import { formatDay } from '#lib/dates.ts';
import { formatMoney } from '#lib/money.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import { QuoteAnswer } from './quote-answer.tsx';
import { QuoteSheet } from './quote-sheet.tsx';

const settings = hc<typeof settingsRoutes>('/api/settings');
const fetchIssuer = () => answerTo(settings.index.$get()).then(issuerLines);

const titles: Record<QuoteStanding, string> = {
  open: 'Seu orçamento',
  accepted: 'Orçamento aceito',
  expired: 'Este orçamento venceu',
  declined: 'Este orçamento foi encerrado',
};

interface QuotePageProps {
  order: OrderDetail & { quote: Quote };
  reload: () => void;
}

/** What the private link shows until the orçamento is accepted. */
export function QuotePage({ order, reload }: QuotePageProps): ReactNode {
  const { standing, validUntil } = order.quote;
  const issuer = useLoaded(fetchIssuer);
  useEffect(() => {
    const { title } = document;
    document.title = title.replace('Seu pedido', titles.open);
    return () => void (document.title = title);
  }, []);

  return (
    <div className="space-y-4">
      <div className="print:hidden">
        <h1 className="page-title">{titles[standing]}</h1>
        <p className="mt-1 text-muted">
          {standing === 'open'
            ? `${formatMoney(order.totalCents)}, com preços garantidos até ${formatDay(validUntil)}.`
            : 'Estes preços não valem mais. Fale com a loja para receber um orçamento novo.'}
        </p>
      </div>
      <QuoteSheet order={order} issuer={issuer.status === 'ready' ? issuer.value : []} />
      {standing === 'open' && <QuoteAnswer order={order} reload={reload} />}
    </div>
  );
}
