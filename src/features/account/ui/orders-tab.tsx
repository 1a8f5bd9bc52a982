import { useCallback, useEffect, useReducer, useState, type ReactNode } from 'react';
import { OwnCreditCard } from '#features/credit/ui/own-credit-card.tsx';
import type { TrackedOrder } from '#features/orders/contracts.ts';
import { orderStatusLabels } from '#features/orders/order-labels.ts';
import { orderStatuses } from '#features/orders/order-status.ts';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { buttonClass } from '#ui/button-class.ts';
import { Card } from '#ui/card.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import type { OwnOrdersQuery } from '../contracts.ts';
import { fetchOwnOrders } from './account-api.ts';
import { OrderCard } from './order-card.tsx';
import { OwnData } from './own-data.tsx';

const PAGE_SIZE = 10;

const statusOptions = [
  { value: undefined, label: 'Todos' },
  ...orderStatuses.map((value) => ({ value, label: orderStatusLabels[value] })),
];

interface OrderListProps {
  orders: readonly TrackedOrder[];
  isFiltered: boolean;
  reload: () => void;
}

function OrderList({ orders, isFiltered, reload }: OrderListProps) {
  // Payment happens in another tab, and this one must not go on offering it.
  useEffect(() => {
    const onReturn = () => document.hidden || reload();
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [reload]);

  if (orders.length > 0) {
    return (
      <ul aria-label="Pedidos" className="space-y-4">
        {orders.map((order) => (
          <OrderCard key={order.id} order={order} onChanged={reload} />
        ))}
      </ul>
    );
  }
  return (
    <EmptyState
      title="Nenhum pedido encontrado"
      description={
        isFiltered ? 'Tente outra busca ou outro status.' : 'Suas compras aparecem aqui.'
      }
    >
      {!isFiltered && (
        <a href="/produtos" className={buttonClass()}>
          Ver Produtos
        </a>
      )}
    </EmptyState>
  );
}

export function OrdersTab(): ReactNode {
  const [query, setQuery] = useState<OwnOrdersQuery>({ page: 1, pageSize: PAGE_SIZE });
  // Cancelling an order, or paying one in another tab, changes what is owed too.
  const [changes, countChange] = useReducer((count: number) => count + 1, 0);
  const load = useCallback(() => fetchOwnOrders(query), [query]);
  const filter = (filters: Partial<OwnOrdersQuery>) =>
    setQuery((last) => ({ ...last, ...filters, page: 1 }));

  function turnTo(page: number) {
    setQuery({ ...query, page });
    scrollTo({ top: 0 });
  }

  return (
    <div className="space-y-4">
      <OwnCreditCard revision={changes} />
      <Card title="Histórico de Pedidos">
        <SearchBox
          className="mb-3"
          placeholder="Número, nome ou produto"
          value={query.search}
          onSearch={(search) => filter({ search })}
        />
        <FilterChips
          label="Status do pedido"
          options={statusOptions}
          value={query.status}
          onChange={(status) => filter({ status })}
        />
      </Card>
      {/* The key keeps one filter's orders from ever standing under another. */}
      <OwnData key={JSON.stringify(query)} load={load}>
        {({ items, total }, reload) => (
          <>
            <OrderList
              orders={items}
              isFiltered={Boolean(query.search || query.status)}
              reload={() => {
                reload();
                countChange();
              }}
            />
            {(total > PAGE_SIZE || query.page > 1) && (
              <Pagination page={query.page} pageSize={PAGE_SIZE} total={total} onPage={turnTo} />
            )}
          </>
        )}
      </OwnData>
    </div>
  );
}
