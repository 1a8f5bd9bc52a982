import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { unweighedQuerySchema } from '../weight-contracts.ts';
import { productsApi } from './products-api.ts';
import { WeightsForm } from './weights-form.tsx';

export function Screen(): ReactNode {
  const { state, query, update } = useListState(unweighedQuerySchema);
  const unweighed = useQuery({
    queryKey: ['products', 'weights', query],
    queryFn: () => answerTo(productsApi.weights.$get({ query })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <PageHeader
        title="Pesos que faltam"
        description="Produtos pesados sem peso. Uma sugestão só vale depois que você a usa e salva."
        back={{ to: '/admin/products', label: 'Produtos' }}
      />
      <div className="max-w-3xl overflow-clip card">
        <Loaded query={unweighed}>
          {({ items, total }) => (
            <>
              {total === 0 && <EmptyState title="Nenhum produto pesado está sem peso" />}
              {items.length > 0 && <WeightsForm products={items} />}
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
