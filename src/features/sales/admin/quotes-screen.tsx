import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { DataTable } from '#ui/admin/data-table.tsx';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { buttonClass } from '#ui/button-class.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { quoteKinds, quoteQuerySchema } from '../quote-contracts.ts';
import { quoteKindLabels } from '../quote-wording.ts';
import { quoteColumns } from './quote-columns.tsx';
import { quotesApi } from './sales-api.ts';

const kindOptions = [
  { value: undefined, label: 'Tudo' },
  ...quoteKinds.map((value) => ({ value, label: quoteKindLabels[value] })),
];

export function Screen(): ReactNode {
  const { state, query, update } = useListState(quoteQuerySchema);
  const quotes = useQuery({
    queryKey: ['orders', 'quotes', query],
    queryFn: () => answerTo(quotesApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <PageHeader title="Orçamentos">
        <Link to="/admin/sales/new?finish=quote" className={buttonClass()}>
          Novo orçamento
        </Link>
      </PageHeader>
      <div className="overflow-hidden card">
        <div className="border-b p-2">
          <FilterChips
            label="Situação"
            options={kindOptions}
            value={state.kind}
            onChange={(kind) => update({ kind })}
          />
        </div>
        <SearchBox
          className="m-3 @xl:m-4"
          placeholder="Buscar por número, nome ou telefone..."
          value={state.search}
          onSearch={(search) => update({ search })}
        />
        <Loaded query={quotes}>
          {({ items, total }) => (
            <>
              {items.length > 0 ? (
                <DataTable label="Orçamentos" columns={quoteColumns} rows={items} />
              ) : (
                <EmptyState icon={ClipboardList} title="Nenhum orçamento encontrado" />
              )}
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
