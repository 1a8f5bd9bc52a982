import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { orderStatuses } from '#lib/order-states.ts';
import { DataTable } from '#ui/admin/data-table.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { Select } from '#ui/field.tsx';
import { orderQuerySchema } from '../admin-contracts.ts';
import { orderStatusLabels } from '../order-labels.ts';
import { orderColumns } from './order-columns.tsx';
import { ordersApi } from './orders-api.ts';

export function Screen(): ReactNode {
  const { state, query, update } = useListState(orderQuerySchema);
  const orders = useQuery({
    queryKey: ['orders', 'list', query],
    queryFn: () => answerTo(ordersApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <PageHeader title="Pedidos" />
      <div className="overflow-hidden card">
        <Select
          label="Status"
          hideLabel
          className="max-w-64 p-4"
          value={state.status ?? ''}
          onChange={({ target }) =>
            update({ status: orderStatuses.find((status) => status === target.value) })
          }
        >
          <option value="">Todos</option>
          {orderStatuses.map((status) => (
            <option key={status} value={status}>
              {orderStatusLabels[status]}
            </option>
          ))}
        </Select>
        <Loaded query={orders}>
          {({ items, total }) => (
            <>
              {items.length > 0 ? (
                <DataTable label="Pedidos" columns={orderColumns} rows={items} />
              ) : (
                <EmptyState icon={ShoppingCart} title="Nenhum pedido encontrado" />
              )}
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
