import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { persistently } from '#features/import/admin/import-api.ts';
import { answerTo } from '#lib/api.ts';
import { Loaded } from '#ui/admin/loaded.tsx';
import { Pagination } from '#ui/admin/pagination.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { EmptyState } from '#ui/empty-state.tsx';
import type { GroupQuery, GroupTick, ReviewGroup } from '../contracts.ts';
import { GroupMembers } from './group-members.tsx';
import { GroupRow } from './group-row.tsx';
import type { Review } from './review.ts';
import { reviewApi, useChoice } from './tidy-api.ts';

interface GroupListProps {
  review: Review;
  shown: GroupQuery;
  onPage: (page: number) => void;
}

export function GroupList({ review, shown, onPage }: GroupListProps): ReactNode {
  const param = { id: review.id };
  const query = { ...shown, page: String(shown.page), pageSize: String(shown.pageSize) };
  const groups = useQuery({
    queryKey: ['tidy', review.id, 'groups', query],
    queryFn: () => answerTo(reviewApi.groups.$get({ param, query })),
  });
  const [opened, open] = useState<ReviewGroup>();
  const tickPage = useChoice((json: GroupTick) =>
    persistently(() => reviewApi.ticks.$post({ param, json })),
  );

  function pageButton(label: string, isTicked: boolean, affected: ReviewGroup[]): ReactNode {
    const positions = affected.map(({ position }) => position);
    return (
      <Button
        variant="ghost"
        size="sm"
        disabled={positions.length === 0 || tickPage.isPending}
        onClick={() => tickPage.mutate({ positions, isTicked })}
      >
        {label}
      </Button>
    );
  }

  return (
    <>
      <Loaded query={groups}>
        {({ items, total }) => (
          <>
            {items.length === 0 ? (
              <EmptyState title="Nenhuma sugestão aqui" />
            ) : (
              <>
                <div className="flex flex-wrap border-b p-1">
                  {pageButton(
                    'Marcar a página',
                    true,
                    items.filter(({ ticked, size }) => ticked < size),
                  )}
                  {pageButton(
                    'Desmarcar a página',
                    false,
                    items.filter(({ ticked }) => ticked > 0),
                  )}
                </div>
                <ul aria-label="Sugestões" className="divide-y">
                  {items.map((group) => (
                    <GroupRow
                      key={group.position}
                      review={review}
                      group={group}
                      onOpen={() => open(group)}
                    />
                  ))}
                </ul>
              </>
            )}
            <Pagination {...shown} total={total} onPage={onPage} />
          </>
        )}
      </Loaded>
      <Dialog
        wide
        open={opened !== undefined}
        onClose={() => open(undefined)}
        title={opened?.title ?? ''}
        description="Desmarque o que deve ficar como está. Tudo é guardado na hora."
      >
        {opened && <GroupMembers id={review.id} group={opened} />}
      </Dialog>
    </>
  );
}
