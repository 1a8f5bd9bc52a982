import type { ReactNode } from 'react';
import { formatDateTime } from '#lib/dates.ts';
import { Card } from '#ui/card.tsx';
import type { GoodsSlip, OrderDetail } from '../contracts.ts';
import { linesLeft } from '../goods.ts';
import { describeGoods, linesOn, slipTitle } from '../slips.ts';

interface SlipsCardProps {
  order: OrderDetail;
  /** What goes beside a slip's title. */
  actionFor?: (slip: GoodsSlip) => ReactNode;
}

function Goods({ lines }: { lines: OrderDetail['items'] }): ReactNode {
  return lines.map((line) => (
    <p key={line.id} className="text-sm wrap-anywhere">
      {describeGoods(line)}
    </p>
  ));
}

/** Only for an order that left in parts, or of which something came back. */
export function SlipsCard({ order, actionFor }: SlipsCardProps): ReactNode {
  const { slips, items, isPickup, status } = order;
  if (slips.length === 0) return null;
  const rest = status === 'cancelled' ? [] : linesLeft(items);
  return (
    <Card title={isPickup ? 'Retiradas e devoluções' : 'Entregas e devoluções'}>
      {rest.length > 0 && (
        <div className="mb-3 rounded-lg bg-brand-soft p-3">
          <h3 className="font-bold text-heading">
            {isPickup ? 'Falta retirar' : 'Falta entregar'}
          </h3>
          <Goods lines={rest} />
        </div>
      )}
      <ul className="divide-y">
        {slips.toReversed().map((slip) => (
          <li
            key={slip.id}
            className="flex items-start justify-between gap-3 py-2.5 first:pt-0 last:pb-0"
          >
            <div className="min-w-0">
              <p className="font-semibold">
                {slipTitle(slip, order)}{' '}
                <time dateTime={slip.createdAt} className="text-sm font-normal text-muted">
                  {formatDateTime(slip.createdAt)}
                </time>
              </p>
              <Goods lines={linesOn(slip, items)} />
            </div>
            {actionFor?.(slip)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
