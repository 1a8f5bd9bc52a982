import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { persistently } from '#features/import/admin/import-api.ts';
import { answerTo } from '#lib/api.ts';
import { ActionDialog } from '#ui/admin/action-dialog.tsx';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import { TextArea } from '#ui/field.tsx';
import type { ReviewGroup, ReviewMember } from '../contracts.ts';
import { MemberText } from './member-text.tsx';
import { TickBox } from './tick-box.tsx';
import { reviewApi, useChoice } from './tidy-api.ts';

const PAGE_SIZE = 30;

interface GroupMembersProps {
  id: string;
  group: ReviewGroup;
}

function MemberRow({
  id,
  group: { position, kind },
  member,
}: GroupMembersProps & { member: ReviewMember }): ReactNode {
  const { productId, name, wording } = member;
  const save = (choice: { isTicked: boolean; displayName?: string }): Promise<unknown> =>
    persistently(() =>
      reviewApi.members.$post({ param: { id }, json: { position, productId, ...choice } }),
    );
  const tick = useChoice((isTicked: boolean) => save({ isTicked }));

  return (
    <li className="flex items-center gap-3 py-2 text-sm">
      <TickBox
        label={name}
        isTicked={tick.isPending ? tick.variables : member.isTicked}
        onChange={tick.mutate}
      />
      <div className="min-w-0 flex-1">
        <MemberText kind={kind} member={member} />
      </div>
      {kind === 'name' && (
        <ActionDialog
          opener={{
            variant: 'ghost',
            size: 'icon',
            label: (
              <>
                <Pencil aria-hidden />
                <span className="sr-only">Corrigir {name}</span>
              </>
            ),
          }}
          title="Corrigir este nome"
          description={`${name} (Ref: ${member.reference})`}
          confirmLabel="Salvar nome"
          run={({ displayName = '' }) =>
            save({ isTicked: true, displayName: displayName.replace(/\s+/g, ' ') })
          }
        >
          <TextArea
            name="displayName"
            label="Como aparece na loja"
            rows={3}
            defaultValue={wording ?? ''}
            required
          />
        </ActionDialog>
      )}
    </li>
  );
}

/** A group's products, to be left out or renamed one by one. */
export function GroupMembers({ id, group }: GroupMembersProps): ReactNode {
  const [{ search, page }, show] = useState({ search: '', page: 1 });
  const query = {
    position: String(group.position),
    search,
    page: String(page),
    pageSize: String(PAGE_SIZE),
  };
  const members = useQuery({
    queryKey: ['tidy', id, 'members', query],
    queryFn: () => answerTo(reviewApi.members.$get({ param: { id }, query })),
    placeholderData: keepPreviousData,
  });

  return (
    <div className="@container space-y-2">
      {group.size > PAGE_SIZE && (
        <SearchBox
          placeholder="Buscar neste grupo..."
          value={search}
          onSearch={(text) => show({ search: text, page: 1 })}
        />
      )}
      <Loaded query={members}>
        {({ items, total }) => (
          <>
            {items.length === 0 && <EmptyState title="Nenhum produto encontrado" />}
            <ul
              key={page}
              aria-label="Produtos do grupo"
              className="max-h-[55dvh] divide-y overflow-y-auto px-2.5"
            >
              {items.map((member) => (
                <MemberRow key={member.productId} id={id} group={group} member={member} />
              ))}
            </ul>
            <Pagination
              page={page}
              pageSize={PAGE_SIZE}
              total={total}
              onPage={(next) => show({ search, page: next })}
            />
          </>
        )}
      </Loaded>
    </div>
  );
}
