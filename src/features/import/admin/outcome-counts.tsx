import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatQuantity } from '#lib/quantity.ts';
import { allRejected } from '../rejections.ts';
import type { StagedList } from './stage-list.ts';

export function OutcomeCounts({ list }: { list: StagedList }): ReactNode {
  const { preview } = list;
  const rejected = allRejected(list, preview);
  const counts = [
    { label: 'Novos', count: preview.created, colours: 'bg-success-soft text-success' },
    { label: 'Alterados', count: preview.updated, colours: 'bg-brand-soft text-heading' },
    { label: 'Sem mudança', count: preview.unchanged, colours: 'bg-page text-ink' },
    { label: 'Rejeitados', count: rejected.length, colours: 'bg-danger-soft text-danger' },
  ];
  return (
    <ul aria-label="Produtos" className="grid grid-cols-2 gap-2 @2xl:grid-cols-4">
      {counts.map(({ label, count, colours }) => (
        <li
          key={label}
          className={clsx('rounded-lg px-4 py-3', count > 0 ? colours : 'bg-page text-muted')}
        >
          <span className="block text-2xl font-extrabold tabular-nums">
            {formatQuantity(count)}
          </span>{' '}
          <span className="text-sm font-semibold">{label}</span>
        </li>
      ))}
    </ul>
  );
}
