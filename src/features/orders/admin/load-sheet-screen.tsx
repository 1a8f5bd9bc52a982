import { useQuery } from '@tanstack/react-query';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { counted } from '#lib/counted.ts';
import { currentDay, formatDay } from '#lib/dates.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { PrintButton, Sheet } from '#ui/sheet.tsx';
import type { OrderDetail } from '../contracts.ts';
import { byNeighborhood, dayRemark, toCollectOn } from '../load-plan.ts';
import { sheetWarnings } from '../sheet-warnings.ts';
import { linesToPick } from '../slips.ts';
import { DayPicker, useChosenDay } from './day-picker.tsx';
import { ordersApi } from './orders-api.ts';
import { SheetStop } from './sheet-stop.tsx';
import { useIssuer } from './use-issuer.ts';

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
              <SheetStop
                key={order.id}
                order={order}
                remark={dayRemark(order, day, currentDay())}
                lines={linesToPick(order)}
                warnings={sheetWarnings(order)}
              />
            ))}
          </tbody>
        </table>
      ))}
    </Sheet>
  );
}

export function Screen(): ReactNode {
  const [day, setDay] = useChosenDay();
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
          <DayPicker day={day} onChange={setDay} />
          <PrintButton />
        </PageHeader>
      </div>
      <Loaded query={query}>{({ orders }) => <LoadSheet orders={orders} day={day} />}</Loaded>
    </>
  );
}
