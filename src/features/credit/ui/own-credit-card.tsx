import { hc } from 'hono/client';
import { useEffect, type ReactNode } from 'react';
import { PixPanel } from '#features/payments/ui/pix-panel.tsx';
import { answerTo } from '#lib/api.ts';
import { Card } from '#ui/card.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import type { statementRoutes } from '../server/routes.ts';
import { CreditFigures } from './credit-figures.tsx';
import { StatementTable } from './statement-table.tsx';

const account = hc<typeof statementRoutes>('/api/account');
const fetchStatement = () => answerTo(account.statement.$get());

function linkTo(orderId: string, text: string): ReactNode {
  return (
    <a href={`/pedido-confirmado/${orderId}`} className="link">
      {text}
    </a>
  );
}

const summary = 'cursor-pointer py-3 font-bold text-heading';

/** Most customers have no account, so nothing shows until it is known that this one does. */
export function OwnCreditCard({ revision }: { revision: number }): ReactNode {
  const loading = useLoaded(fetchStatement);
  const { reload } = loading;
  useEffect(() => {
    if (revision > 0) reload();
  }, [revision, reload]);
  if (loading.status !== 'ready') return null;
  const statement = loading.value;
  const { credit, pix } = statement;
  if (credit.limitCents === null && credit.owedCents === 0) return null;

  return (
    <Card title="Minha conta na loja (fiado)">
      <CreditFigures credit={credit} />
      <details className="mt-4 border-t">
        <summary className={summary}>Extrato</summary>
        <StatementTable statement={statement} linkTo={linkTo} />
      </details>
      {pix && (
        <details className="border-t">
          <summary className={summary}>Pagar por Pix</summary>
          <PixPanel charge={pix} />
        </details>
      )}
    </Card>
  );
}
