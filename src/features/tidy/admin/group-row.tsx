import type { ReactNode } from 'react';
import { formatProductCount } from '#features/catalog/product-count.ts';
import { persistently } from '#features/import/admin/import-api.ts';
import { formatQuantity } from '#lib/quantity.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import type { ReviewGroup } from '../contracts.ts';
import { fewestMembers } from '../group-facts.ts';
import { CorrectGroup } from './correct-group.tsx';
import { MemberText } from './member-text.tsx';
import type { Review } from './review.ts';
import { TickBox } from './tick-box.tsx';
import { reviewApi, useChoice } from './tidy-api.ts';

function Examples({ group: { kind, examples, size } }: { group: ReviewGroup }): ReactNode {
  if (kind !== 'family') {
    return (
      <ul aria-label="Exemplos" className="space-y-1.5 text-sm">
        {examples.map((member) => (
          <li key={member.productId}>
            <MemberText kind={kind} member={member} />
          </li>
        ))}
      </ul>
    );
  }
  const options = examples.toSorted((a, b) =>
    a.name.localeCompare(b.name, 'pt-BR', { numeric: true }),
  );
  return (
    <ul aria-label="Opções" className="flex flex-wrap gap-1.5 text-sm *:rounded-lg *:px-2 *:py-0.5">
      {options.map(({ productId, wording, name }) => (
        <li key={productId} className="bg-sunken wrap-anywhere">
          {wording || name}
        </li>
      ))}
      {size > examples.length && (
        <li className="text-muted">e mais {formatQuantity(size - examples.length)}</li>
      )}
    </ul>
  );
}

interface GroupRowProps {
  review: Review;
  group: ReviewGroup;
  onOpen: () => void;
}

export function GroupRow({ review, group, onOpen }: GroupRowProps): ReactNode {
  const { position, kind, title, reason, size, ticked } = group;
  const tick = useChoice((isTicked: boolean) =>
    persistently(() =>
      reviewApi.ticks.$post({
        param: { id: review.id },
        json: { positions: [position], isTicked },
      }),
    ),
  );
  const isPartial = ticked > 0 && ticked < size;
  const saved = isPartial ? null : ticked > 0;

  return (
    <li className="flex gap-3 p-3 @xl:gap-4 @xl:p-4">
      <TickBox
        label={title}
        isTicked={tick.isPending ? tick.variables : saved}
        onChange={tick.mutate}
      />
      <div className="grid min-w-0 flex-1 gap-x-4 gap-y-2 @2xl:grid-cols-[1fr_auto]">
        <div className="min-w-0">
          <div className="flex flex-wrap items-center gap-x-2">
            <h3 className="font-bold wrap-anywhere text-heading">{title}</h3>
            <Badge variant="secondary">
              {isPartial && `${formatQuantity(ticked)} de `}
              {formatProductCount(size)}
            </Badge>
          </div>
          <p className="text-sm text-muted">{reason}</p>
          {ticked > 0 && ticked < fewestMembers(kind, group) && (
            <p className="text-sm font-semibold text-warning">
              Uma família precisa de dois produtos.
            </p>
          )}
        </div>
        <div className="flex items-start gap-2 @max-2xl:order-last">
          {group.value.length > 0 && <CorrectGroup review={review} group={group} />}
          <Button variant="outline" size="sm" onClick={onOpen}>
            Ver produtos<span className="sr-only"> de {title}</span>
          </Button>
        </div>
        <div className="col-span-full min-w-0">
          <Examples group={group} />
        </div>
      </div>
    </li>
  );
}
