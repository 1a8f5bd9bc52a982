import type { ReactNode } from 'react';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { Button } from '#ui/button.tsx';
import type { Doubt, ProductPick } from '../typed-items.ts';

interface DoubtListProps {
  doubts: readonly Doubt[];
  onPick: (doubt: Doubt, option: ProductPick) => void;
  onSearch: (doubt: Doubt) => void;
  onDismiss: (doubt: Doubt) => void;
}

export function DoubtList({ doubts, onPick, onSearch, onDismiss }: DoubtListProps): ReactNode {
  if (doubts.length === 0) return null;
  return (
    <ul aria-label="Itens a conferir" className="mt-3 space-y-2">
      {doubts.map((doubt) => (
        <li
          key={doubt.key}
          className="space-y-1 rounded-lg border border-yellow bg-warning-soft p-2.5 text-sm"
        >
          <p className="line-clamp-3 font-bold wrap-anywhere">“{doubt.written}”</p>
          <p>{doubt.reason ?? 'Procurando...'}</p>
          {doubt.options.map((option) => (
            <button
              key={option.id}
              type="button"
              name="doubts"
              onClick={() => onPick(doubt, option)}
              className="flex min-h-10 w-full scroll-my-24 items-center justify-between gap-3 rounded-lg border bg-surface px-2.5 py-1 text-left hover:bg-navy-soft"
            >
              <span className="min-w-0 wrap-anywhere">
                {formatMeasure(option.quantity, option.unit)} × <b>{option.name}</b>
              </span>
              <span className="whitespace-nowrap">{formatMoney(option.priceCents)}</span>
            </button>
          ))}
          <div className="flex gap-1">
            <Button name="doubts" variant="ghost" size="sm" onClick={() => onSearch(doubt)}>
              Procurar outro
            </Button>
            <Button variant="ghost" size="sm" onClick={() => onDismiss(doubt)}>
              Dispensar
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}
