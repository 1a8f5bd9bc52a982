import type { ReactNode } from 'react';
import { freightLabel } from '#features/delivery/freight.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';
import { Card } from '#ui/card.tsx';
import type { OrderDetail } from '../contracts.ts';
import { freightOf } from '../order-labels.ts';

export function ItemsCard({ order }: { order: OrderDetail }): ReactNode {
  return (
    <Card title={`Itens (${order.items.length})`}>
      <ul className="divide-y border-y">
        {order.items.map((item) => (
          <li key={item.id} className="flex items-start gap-3 py-3">
            <span className="min-w-18 shrink-0 rounded-lg bg-navy-soft px-2 py-1 text-center text-sm font-bold text-navy">
              {formatMeasure(item.quantity, item.unit)}
            </span>
            <div className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-4">
              <div className="min-w-0 flex-1 basis-48">
                <p className="font-semibold">{item.productName}</p>
                <p className="text-sm text-muted">
                  Ref: {item.productReference} · {formatMoney(item.unitPriceCents)} por{' '}
                  {unitLabel(item.unit)}
                </p>
              </div>
              <p className="ml-auto font-semibold tabular-nums">
                {formatMoney(item.subtotalCents)}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <dl className="mt-3 grid grid-cols-[1fr_auto] gap-y-1 tabular-nums [&_dd]:text-right">
        <dt className="text-muted">Subtotal</dt>
        <dd>{formatMoney(order.subtotalCents)}</dd>
        <dt className="text-muted">Frete</dt>
        <dd>{freightLabel(freightOf(order))}</dd>
        <dt className="text-lg font-bold text-navy">Total</dt>
        <dd className="text-lg font-bold text-navy">{formatMoney(order.totalCents)}</dd>
      </dl>
    </Card>
  );
}
