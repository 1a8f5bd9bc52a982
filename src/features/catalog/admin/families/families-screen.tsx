import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Layers, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { buttonClass } from '#ui/button-class.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { familyQuerySchema } from '../../families/contracts.ts';
import { formatProductCount } from '../../product-count.ts';
import { familiesApi } from './families-api.ts';

export function Screen(): ReactNode {
  const { state, query, update } = useListState(familyQuerySchema);
  const families = useQuery({
    queryKey: ['families', 'list', query],
    queryFn: () => answerTo(familiesApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <PageHeader
        title="Famílias"
        description="O mesmo produto em outras medidas, cores ou voltagens aparece em um só cartão na loja."
      >
        <Link to="/admin/families/new" className={buttonClass()}>
          <Plus aria-hidden />
          Nova Família
        </Link>
      </PageHeader>
      <div className="overflow-hidden card">
        <SearchBox
          placeholder="Buscar família ou produto..."
          value={state.search}
          onSearch={(search) => update({ search })}
          className="m-3"
        />
        <Loaded query={families}>
          {({ items, total }) => (
            <>
              {items.length === 0 && (
                <EmptyState icon={Layers} title="Nenhuma família encontrada" />
              )}
              <ul>
                {items.map(({ id, name, memberCount }) => (
                  <li key={id} className="border-t">
                    <Link
                      to={`/admin/families/${id}`}
                      className="flex min-h-12 items-center justify-between gap-4 px-4 py-2 hover:bg-page"
                    >
                      <span className="min-w-0 font-semibold">{name}</span>
                      <span className="shrink-0 text-sm text-muted">
                        {formatProductCount(memberCount)}
                      </span>
                    </Link>
                  </li>
                ))}
              </ul>
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
