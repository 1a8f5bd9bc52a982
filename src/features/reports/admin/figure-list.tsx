import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';

export interface FigureLine {
  label: string;
  cents: number;
  /** Goes under the label. */
  note?: string;
  /** How it enters the total below it. */
  sign?: '+' | '−';
  isTotal?: boolean;
}

export function FigureList({ lines }: { lines: readonly FigureLine[] }): ReactNode {
  return (
    <dl className="space-y-1.5 not-first:mt-4">
      {lines.map(({ label, cents, note, sign, isTotal }) => (
        <div
          key={label}
          className={clsx(
            'flex justify-between gap-4',
            isTotal && 'border-t pt-1.5 font-bold text-heading',
          )}
        >
          <dt className="min-w-0 wrap-anywhere">
            {label}
            {note && <span className="block text-sm font-normal text-muted">{note}</span>}
          </dt>
          <dd className="whitespace-nowrap tabular-nums">
            {sign && cents !== 0 && `${sign} `}
            {formatMoney(cents)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
