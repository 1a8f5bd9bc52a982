import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { addressLines } from '#lib/address.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatPhone } from '#lib/phone.ts';
import type { OrderDetail, OrderLine } from '../contracts.ts';
import { shortOrderId } from '../order-labels.ts';

/** A longer stop may run over the page, or it would leave the one before it empty. */
const MOST_UNSPLIT_ITEMS = 10;

interface SheetStopProps {
  order: OrderDetail;
  /** Its place in a route. Without one it is under its bairro's heading, and does not repeat that. */
  number?: number;
  remark?: string | null;
  lines: readonly Pick<OrderLine, 'id' | 'productName' | 'quantity' | 'unit'>[];
  warnings: readonly string[];
  /** Goes under the goods. */
  children?: ReactNode;
}

/** A delivery as a row of the romaneio or of a load's route. */
export function SheetStop(props: SheetStopProps): ReactNode {
  const { order, number, remark, lines, warnings, children } = props;
  const { address, delivery, customer, notes } = order;
  const [house, place, zipCode] = address ? addressLines(address) : [];
  const landmark = delivery?.method === 'delivery' && delivery.landmark;
  const period = delivery?.period && periodLabels[delivery.period];
  const title = [number && `${number}ª parada`, `#${shortOrderId(order.id)}`, period, remark];
  return (
    <tr
      className={clsx('*:wrap-anywhere', lines.length > MOST_UNSPLIT_ITEMS && 'break-inside-auto!')}
    >
      <td className="w-2/5 pr-4!">
        <p className="font-bold">{title.filter(Boolean).join(' · ')}</p>
        <p>
          {customer.name} · {formatPhone(customer.phone)}
        </p>
        <p>
          {house} · {number && `${place} · `}
          <span className="whitespace-nowrap">{zipCode}</span>
        </p>
        {landmark && <p>Ponto de referência: {landmark}</p>}
        {order.recipient && <p>Quem recebe: {order.recipient}</p>}
        {notes && <p>Obs.: {notes}</p>}
        {warnings.map((warning) => (
          <p key={warning} className="font-bold">
            {warning}
          </p>
        ))}
      </td>
      <td>
        {lines.map(({ id, productName, quantity, unit }) => (
          <p key={id} className="break-inside-avoid pl-5 -indent-5">
            <span className="mr-2 inline-block size-3 border border-ink" />
            <b>{formatMeasure(quantity, unit)}</b> {productName}
          </p>
        ))}
        {children}
      </td>
    </tr>
  );
}
