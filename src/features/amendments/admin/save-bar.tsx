import type { ReactNode } from 'react';
import type { OrderDetail } from '#features/orders/contracts.ts';
import { isUnacceptedQuote } from '#features/orders/quote.ts';
import { ApiError, messageOf } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { Previewing } from './use-preview.ts';

function balanceLabel(balanceCents: number): string {
  if (balanceCents > 0) return `${formatMoney(balanceCents)} a receber`;
  return balanceCents < 0 ? `${formatMoney(-balanceCents)} a devolver` : 'Nada a receber';
}

interface SaveBarProps {
  order: OrderDetail;
  previewing: Previewing;
  /** Why it cannot be saved as it is. */
  obstacle: ReactNode;
  /** It waits for an answer to the question in `children`. */
  isHeld: boolean;
  children: ReactNode;
  /** Why the last try failed. */
  failure: Error | null;
  isSaving: boolean;
  onSave: () => void;
}

/** Always in sight: the new total and balance, and whatever stands in the way. */
export function SaveBar({
  order,
  previewing,
  obstacle,
  isHeld,
  children,
  failure,
  isSaving,
  onSave,
}: SaveBarProps): ReactNode {
  const { preview, isCurrent, error, retry } = previewing;
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
  const problem = obstacle || (error && messageOf(error)) || (isCurrent && preview?.obstacle);
  const maySave =
    isCurrent && !problem && !isHeld && preview !== undefined && preview.changes.length > 0;
  return (
    <section
      aria-label="Como fica"
      className="sticky bottom-0 z-10 col-span-full space-y-2 card px-3 py-2.5 shadow-raised"
    >
      {problem && (
        <Alert variant="warning">
          {problem}{' '}
          {error && !isRefusal && (
            <button type="button" className="link" onClick={retry}>
              Calcular de novo
            </button>
          )}
        </Alert>
      )}
      {!problem && children}
      {failure && !problem && !isHeld && <Alert variant="destructive">{messageOf(failure)}</Alert>}
      <div className="flex items-center justify-between gap-4">
        <output aria-busy={!isCurrent} className="dim-when-busy tabular-nums">
          <span className="block text-xl font-extrabold text-heading">
            <span className="text-sm font-normal text-muted">Total </span>
            {preview ? formatMoney(preview.totalCents) : '...'}
          </span>
          {preview && !isUnacceptedQuote(order) && (
            <span className="text-sm">{balanceLabel(preview.balanceCents)}</span>
          )}
        </output>
        <Button busy={isSaving} disabled={!maySave} onClick={onSave}>
          Salvar
        </Button>
      </div>
    </section>
  );
}
