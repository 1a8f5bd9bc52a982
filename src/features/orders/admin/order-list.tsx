import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { DataTable } from '#ui/admin/data-table.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { orderQuerySchema } from '../admin-contracts.ts';
import { orderColumns } from './order-columns.tsx';
import { ordersApi } from './orders-api.ts';

/** The orders that the address asks for, of the whole shop or of one customer. */
export function OrderList({ customerId }: { customerId?: string }): ReactNode {
  const { state, query: asked, update } = useListState(orderQuerySchema);
  const query = { customerId, ...asked };
  const orders = useQuery({
    queryKey: ['orders', 'list', query],
    queryFn: () => answerTo(ordersApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <Loaded query={orders}>
      {({ items, total }) => (
        <>
          {items.length > 0 ? (
            <DataTable
              label="Pedidos"
              columns={orderColumns}
              rows={items}
              sort={state.sort}
              onSort={(sort) => update({ sort })}
            />
          ) : (
            <EmptyState icon={ShoppingCart} title="Nenhum pedido encontrado" />
          )}
          <Pagination {...state} total={total} onPage={(page) => update({ page })} />
        </>
      )}
    </Loaded>
  );
}
