import type { ReactNode } from 'react';
import { PriceReason } from '#features/pricing/ui/price-reason.tsx';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';
import { Card } from '#ui/card.tsx';
import type { OrderDetail } from '../contracts.ts';
import { totalsOf } from '../order-totals.ts';

/** @param children What can be done to the items. */
export function ItemsCard({
  order,
  children,
}: {
  order: OrderDetail;
  children?: ReactNode;
}): ReactNode {
  return (
    <Card title={`Itens (${order.items.length})`}>
      <ul className="divide-y border-y">
        {order.items.map((item) => (
          <li key={item.id} className="flex items-start gap-3 py-3">
            <span className="min-w-18 shrink-0 rounded-lg bg-brand-soft px-2 py-1 text-center text-sm font-bold text-heading">
              {formatMeasure(item.quantity, item.unit)}
            </span>
            <div className="flex min-w-0 flex-1 flex-wrap justify-between gap-x-4">
              <div className="min-w-0 flex-1 basis-48">
                <p className="font-semibold">{item.productName}</p>
                <p className="text-sm text-muted">
                  {item.productReference && `Ref: ${item.productReference} · `}
                  {formatMoney(item.unitPriceCents)} por {unitLabel(item.unit)}
                </p>
                <PriceReason line={item} />
              </div>
              <p className="ml-auto font-semibold tabular-nums">
                {formatMoney(item.subtotalCents)}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <dl className="mt-3 space-y-1 tabular-nums">
        {Object.entries(totalsOf(order)).map(([name, amount]) => (
          <div
            key={name}
            className="group flex justify-between gap-4 last:text-lg last:font-bold last:text-heading"
          >
            <dt className="text-muted group-last:text-heading">{name}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
      </dl>
      {children}
    </Card>
  );
}
