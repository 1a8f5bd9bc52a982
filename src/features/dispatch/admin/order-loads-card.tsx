import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { formatDay } from '#lib/dates.ts';
import { Card } from '#ui/card.tsx';
import { loadStateLabels } from '../load-labels.ts';
import { DISPATCH_QUERY, dispatchApi } from './dispatch-api.ts';
import { StopOutcome } from './stop-outcome.tsx';

/** On an order's screen. One that was never in a load shows nothing. */
export function OrderLoadsCard({ orderId: id }: { orderId: string }): ReactNode {
  const { data } = useQuery({
    queryKey: [...DISPATCH_QUERY, 'order', id],
    queryFn: () => answerTo(dispatchApi.orders[':id'].$get({ param: { id } })),
  });
  if (!data?.stops.length) return null;
  return (
    <Card title="No caminhão">
      <ul className="space-y-3">
        {data.stops.map(({ load, stop }) => (
          <li key={stop.id}>
            <Link to={`/admin/orders/loads?day=${load.day}`} className="link">
              {load.name}, {formatDay(load.day)}
            </Link>{' '}
            · {loadStateLabels[load.state]}
            <StopOutcome stop={stop} />
            {load.state === 'out' && stop.state === 'pending' && (
              <p className="text-sm text-muted">
                O que o motorista receber entra aqui pela carga: não registre outra vez.
              </p>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
