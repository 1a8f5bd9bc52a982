import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatQuantity } from '#lib/quantity.ts';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { useCan } from '#ui/admin/use-can.ts';
import { useListState } from '#ui/admin/use-list-state.ts';
import { buttonClass } from '#ui/button-class.ts';
import { Select } from '#ui/field.tsx';
import { orderQuerySchema, orderTasks, type OrderTask } from '../admin-contracts.ts';
import { orderStatusLabels } from '../order-labels.ts';
import { orderStatuses } from '../order-status.ts';
import { ExportOrders } from './export-orders.tsx';
import { OrderList } from './order-list.tsx';
import { useOrderActivity } from './use-order-activity.ts';

const taskLabels: Record<OrderTask, string> = {
  dispatch: 'A enviar',
  review: 'A revisar',
  refund: 'A reembolsar',
  pay: 'A pagar',
  collect: 'A receber',
  withdrawal: 'Desistências',
};

export function Screen(): ReactNode {
  const { state, update } = useListState(orderQuerySchema);
  const { status, task, search } = state;
  const mayExport = useCan('reports.read');
  const counts = useOrderActivity()?.tasks;
  const taskOptions = orderTasks
    .filter((value) => value === 'dispatch' || value === task || counts?.[value])
    .map((value) => ({
      value,
      label: counts ? `${taskLabels[value]} (${formatQuantity(counts[value])})` : taskLabels[value],
    }));

  return (
    <>
      <PageHeader title="Pedidos">
        <Link to="/admin/orders/load-sheet" className={buttonClass({ variant: 'outline' })}>
          Romaneio do dia
        </Link>
        <Link to="/admin/orders/loads" className={buttonClass({ variant: 'outline' })}>
          Cargas do dia
        </Link>
        {mayExport && <ExportOrders filter={{ status, task, search }} />}
      </PageHeader>
      <div className="overflow-hidden card">
        <div className="border-b p-2">
          <FilterChips
            label="Tarefas"
            options={[{ value: undefined, label: 'Tudo' }, ...taskOptions]}
            value={task}
            onChange={(chosen) => update({ task: chosen, status: undefined })}
          />
        </div>
        <div className="grid gap-2 p-3 @xl:grid-cols-[1fr_14rem] @xl:p-4">
          <SearchBox
            placeholder="Buscar por número, nome ou telefone..."
            value={search}
            onSearch={(typed) => update({ search: typed })}
          />
          <Select
            label="Status"
            hideLabel
            value={status ?? ''}
            onChange={({ target }) =>
              update({
                status: orderStatuses.find((value) => value === target.value),
                task: undefined,
              })
            }
          >
            <option value="">Todos</option>
            {orderStatuses.map((value) => (
              <option key={value} value={value}>
                {orderStatusLabels[value]}
              </option>
            ))}
          </Select>
        </div>
        <OrderList />
      </div>
    </>
  );
}
