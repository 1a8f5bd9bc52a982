import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { PageHeader } from '#ui/admin/page-header.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { EmptyState } from '#ui/empty-state.tsx';
import { auditQuerySchema } from '../admin-contracts.ts';
import { auditApi } from './audit-api.ts';
import { AuditFilters } from './audit-filters.tsx';
import { EntryItem } from './entry-item.tsx';

export function Screen(): ReactNode {
  const { state, query, update } = useListState(auditQuerySchema);
  const entries = useQuery({
    queryKey: ['audit', 'list', query],
    queryFn: () => answerTo(auditApi.index.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <PageHeader
        title="Histórico de alterações"
        description="Quem mudou o quê na loja. Ninguém pode editar ou apagar estes registros pelo painel."
      />
      <div className="overflow-hidden card">
        <AuditFilters state={state} onChange={update} />
        <Loaded query={entries}>
          {({ items, total }) => (
            <>
              {items.length > 0 ? (
                <ol aria-label="Alterações" className="divide-y">
                  {items.map((entry) => (
                    <EntryItem key={entry.id} entry={entry} />
                  ))}
                </ol>
              ) : (
                <EmptyState icon={History} title="Nenhuma alteração encontrada" />
              )}
              <Pagination {...state} total={total} onPage={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
