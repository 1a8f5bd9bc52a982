import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { shortOrderId } from '#features/orders/order-labels.ts';
import { addressLines } from '#lib/address.ts';
import { formatMeasure } from '#lib/measure.ts';
import type { Delivery } from '../admin-contracts.ts';
import { describeWeight } from '../load-labels.ts';

const MOST_SHOWN_ITEMS = 3;

interface SummaryProps {
  delivery: Delivery;
  remarks: (string | false | null)[];
}

export function DeliverySummary({ delivery, remarks }: SummaryProps): ReactNode {
  const { order, items, weight, alerts } = delivery;
  const period = order.delivery?.period;
  const facts = [period && periodLabels[period], describeWeight(weight), ...remarks];
  const goods = items
    .slice(0, MOST_SHOWN_ITEMS)
    .map(({ quantity, unit, productName }) => `${formatMeasure(quantity, unit)} ${productName}`);
  const others = items.length - goods.length;
  return (
    <div className="min-w-0 flex-1 basis-56 text-sm wrap-anywhere">
      <p className="text-base font-bold">
        <Link to={`/admin/orders/${order.id}`} className="link">
          #{shortOrderId(order.id)}
        </Link>{' '}
        {order.customer.name}
      </p>
      {order.address?.street && <p>{addressLines(order.address).slice(0, 2).join(' · ')}</p>}
      <p className="text-muted">
        {goods.join('; ')}
        {others > 0 && ` e mais ${others}`}
      </p>
      <p className="font-semibold">{facts.filter(Boolean).join(' · ')}</p>
      {alerts.map((alert) => (
        <p key={alert} className="font-bold text-warning">
          {alert}
        </p>
      ))}
    </div>
  );
}
