import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { DataTable } from '#ui/admin/data-table.tsx';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { customerQuerySchema } from '../admin-contracts.ts';
import { customerColumns } from './customer-columns.tsx';
import { customersApi } from './customers-api.ts';
import { NewCustomerButton } from './new-customer-button.tsx';

const roles = [
  { value: undefined, label: 'Todos' },
  { value: 'admin', label: 'Administradores' },
] as const;

export function Screen(): ReactNode {
  const { state, query, update } = useListState(customerQuerySchema);
  const customers = useQuery({
    queryKey: ['customers', 'list', query],
    queryFn: () => answerTo(customersApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <PageHeader
        title={customers.data ? `Clientes (${formatQuantity(customers.data.total)})` : 'Clientes'}
      >
        <NewCustomerButton />
      </PageHeader>
      <div className="overflow-hidden card">
        <div className="border-b p-2">
          <FilterChips
            label="Acesso"
            options={roles}
            value={state.role}
            onChange={(role) => update({ role })}
          />
        </div>
        <SearchBox
          className="m-3 @xl:m-4"
          placeholder="Buscar por nome, email ou telefone..."
          value={state.search}
          onSearch={(search) => update({ search })}
        />
        <Loaded query={customers}>
          {({ items, total }) => (
            <>
              {items.length > 0 ? (
                <DataTable
                  label="Clientes"
                  columns={customerColumns}
                  rows={items}
                  sort={state.sort}
                  onSort={(sort) => update({ sort })}
                />
              ) : (
                <EmptyState icon={Users} title="Nenhum cliente encontrado" />
              )}
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
