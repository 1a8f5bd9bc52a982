import type { ReactNode } from 'react';
import { formatQuantity } from '#lib/quantity.ts';

const SHOWN = 500;

interface FaultListProps {
  label: string;
  faults: readonly { name: string; reason: string }[];
  /** When `faults` are only the first of them. */
  total?: number;
}

/** Things that were left out, each with its reason. A long list scrolls in place. */
export function FaultList({ label, faults, total = faults.length }: FaultListProps): ReactNode {
  const shown = faults.slice(0, SHOWN);
  return (
    <ul
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
      tabIndex={0}
      className="max-h-64 divide-y overflow-y-auto rounded-lg border bg-surface text-sm"
    >
      {shown.map(({ name, reason }) => (
        <li key={name} className="px-3 py-2">
          <span className="font-bold text-heading">{name}:</span> {reason}
        </li>
      ))}
      {total > shown.length && (
        <li className="px-3 py-2 text-muted">E mais {formatQuantity(total - shown.length)}.</li>
      )}
    </ul>
  );
}
