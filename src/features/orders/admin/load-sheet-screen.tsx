import { useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Truck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { periodLabels } from '#features/delivery/delivery-labels.ts';
import { addressLines } from '#lib/address.ts';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { dayOf, formatDay } from '#lib/dates.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatPhone } from '#lib/phone.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { TextField } from '#ui/field.tsx';
import { PrintButton, Sheet } from '#ui/sheet.tsx';
import { loadSheetSchema } from '../admin-contracts.ts';
import type { OrderDetail } from '../contracts.ts';
import { byNeighborhood, dayRemark, toCollectOn } from '../load-plan.ts';
import { shortOrderId } from '../order-labels.ts';
import { sheetWarnings } from '../sheet-warnings.ts';
import { linesToPick } from '../slips.ts';
import { ordersApi } from './orders-api.ts';
import { useIssuer } from './use-issuer.ts';

/** A longer stop may run over the page, or it would leave the one before it empty. */
const MOST_UNSPLIT_ITEMS = 10;

function Stop({ order, day }: { order: OrderDetail; day: string }): ReactNode {
  const { address, delivery, customer, notes } = order;
  const [house, , zipCode] = address ? addressLines(address) : [];
  const landmark = delivery?.method === 'delivery' && delivery.landmark;
  const when = [delivery?.period && periodLabels[delivery.period], dayRemark(order, day)];
  return (
    <tr
      className={clsx(
        '*:wrap-anywhere',
        order.items.length > MOST_UNSPLIT_ITEMS && 'break-inside-auto!',
      )}
    >
      <td className="w-2/5 pr-4!">
        <p className="font-bold">
          {[`#${shortOrderId(order.id)}`, ...when].filter(Boolean).join(' · ')}
        </p>
        <p>
          {customer.name} · {formatPhone(customer.phone)}
        </p>
        <p>
          {house} · <span className="whitespace-nowrap">{zipCode}</span>
        </p>
        {landmark && <p>Ponto de referência: {landmark}</p>}
        {order.recipient && <p>Quem recebe: {order.recipient}</p>}
        {notes && <p>Obs.: {notes}</p>}
        {sheetWarnings(order).map((warning) => (
          <p key={warning} className="font-bold">
            {warning}
          </p>
        ))}
      </td>
      <td>
        {linesToPick(order).map(({ id, productName, quantity, unit }) => (
          <p key={id} className="break-inside-avoid pl-5 -indent-5">
            <span className="mr-2 inline-block size-3 border border-ink" />
            <b>{formatMeasure(quantity, unit)}</b> {productName}
          </p>
        ))}
      </td>
    </tr>
  );
}

function LoadSheet({ orders, day }: { orders: OrderDetail[]; day: string }): ReactNode {
  const issuer = useIssuer().slice(0, 1);
  if (orders.length === 0)
    return (
      <EmptyState
        icon={Truck}
        title="Nenhuma entrega para este dia"
        description="Para ver as próximas, escolha outro dia."
      />
    );
  return (
    <Sheet
      title={`Romaneio de ${formatDay(day)}`}
      subtitle={[counted(orders.length, 'entrega'), toCollectOn(orders)]
        .filter(Boolean)
        .join(' · ')}
      issuer={issuer}
    >
      {byNeighborhood(orders).map(({ title, stops }) => (
        <table key={title}>
          <thead>
            <tr>
              <th colSpan={2} className="border-b-2! border-ink! text-base">
                {title} ({stops.length})
              </th>
            </tr>
          </thead>
          <tbody>
            {stops.map((order) => (
              <Stop key={order.id} order={order} day={day} />
            ))}
          </tbody>
        </table>
      ))}
    </Sheet>
  );
}

export function Screen(): ReactNode {
  const [day, setDay] = useState(() => dayOf(new Date()));
  const query = useQuery({
    queryKey: ['orders', 'load', day],
    queryFn: () => answerTo(ordersApi.load.$get({ query: { day } })),
  });
  return (
    <>
      <div className="print:hidden">
        <PageHeader
          title="Romaneio"
          description="Entregas confirmadas que ainda estão na loja: as deste dia, as atrasadas e as sem dia marcado que já podem sair."
          back={{ to: '/admin/orders', label: 'Pedidos' }}
        >
          <TextField
            label="Dia"
            hideLabel
            type="date"
            defaultValue={day}
            onChange={({ target }) =>
              setDay(loadSheetSchema.safeParse({ day: target.value }).data?.day ?? day)
            }
          />
          <PrintButton />
        </PageHeader>
      </div>
      <Loaded query={query}>{({ orders }) => <LoadSheet orders={orders} day={day} />}</Loaded>
    </>
  );
}
