import { useState, type ReactNode } from 'react';
import { formatQuantity } from '#lib/quantity.ts';
import { FilterChips } from '#ui/admin/filter-chips.tsx';
import { SearchBox } from '#ui/admin/search-box.tsx';
import { useListState } from '#ui/admin/use-list-state.ts';
import { Tabs } from '#ui/tabs.tsx';
import { groupQuerySchema, STANDINGS, TIDY_KINDS, type Standing } from '../contracts.ts';
import { GroupList } from './group-list.tsx';
import { KIND_TEXTS } from './kind-texts.ts';
import type { Review } from './review.ts';

const STANDING_LABELS: Record<Standing, string> = {
  sure: 'Seguras',
  doubtful: 'Em dúvida',
  refused: 'Recusadas',
};

export function ReviewTabs({ review }: { review: Review }): ReactNode {
  const { state, query, update } = useListState(groupQuerySchema);
  const { kinds } = review;
  const busiest =
    TIDY_KINDS.find((each) => kinds[each].ticked > 0) ??
    TIDY_KINDS.find((each) => kinds[each].proposed > 0);
  const [firstKind] = useState(busiest ?? state.kind);
  const kind = query.kind ?? firstKind;
  const { groups } = kinds[kind];
  const standings = STANDINGS.filter((each) => groups[each] > 0);
  // A search looks everywhere, since the owner cannot know how a product was judged.
  const standing = state.search
    ? undefined
    : (standings.find((each) => each === state.standing) ?? standings[0]);

  const tabs = TIDY_KINDS.map((value) => ({
    value,
    label: (
      <span className="py-1 max-sm:text-xs">
        {KIND_TEXTS[value].tab}{' '}
        <span className="block text-xs font-medium tabular-nums">
          {formatQuantity(kinds[value].ticked)}
          <span className="max-sm:sr-only">
            {' '}
            de {formatQuantity(kinds[value].proposed)} produtos
          </span>
        </span>
      </span>
    ),
  }));

  return (
    <Tabs
      label="O que arrumar"
      tabs={tabs}
      value={kind}
      onChange={(next) => update({ kind: next, standing: undefined })}
    >
      <h2 className="sr-only">{KIND_TEXTS[kind].tab}</h2>
      <p className="mb-3 text-sm text-muted">{KIND_TEXTS[kind].about}</p>
      <div className="@container overflow-hidden card">
        <div className="grid items-center gap-2 border-b p-2 *:flex-wrap @2xl:grid-cols-[1fr_20rem]">
          <FilterChips<Standing | undefined>
            label="Mostrar"
            options={standings.map((value) => ({
              value,
              label: `${STANDING_LABELS[value]} (${formatQuantity(groups[value])})`,
            }))}
            value={standing}
            onChange={(next) => update({ kind, standing: next, search: undefined })}
          />
          <SearchBox
            placeholder="Buscar grupo ou produto..."
            value={state.search}
            onSearch={(search) => update({ kind, search })}
          />
        </div>
        <GroupList
          review={review}
          shown={{ ...state, kind, standing }}
          onPage={(page) => update({ kind, page })}
        />
      </div>
    </Tabs>
  );
}
