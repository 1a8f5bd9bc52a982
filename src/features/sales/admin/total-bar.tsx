import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { freightLabel } from '#features/delivery/freight.ts';
import { messageOf } from '#lib/api.ts';
import { formatMoney } from '#lib/money.ts';
import { randomKey } from '#lib/random-key.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import type { Finish, SalePreview } from '../admin-contracts.ts';
import type { SaleDraft } from '../sale-draft.ts';
import type { Finishing, Refusal } from './use-finish-sale.ts';
import { changeDraft } from './use-sale-draft.ts';
import type { Previewing } from './use-sale-preview.ts';

const actions: Record<Finish, string> = {
  handed_over: 'Concluir venda',
  order: 'Fazer pedido',
  quote: 'Criar orçamento',
};

function Refused({ message, code, orderId }: Refusal): ReactNode {
  if (!orderId) return <Alert variant="destructive">{message}</Alert>;
  const anew = { idempotencyKey: randomKey(), replacesQuoteId: undefined };
  return (
    <Alert variant="destructive">
      {code === 'KEY_REUSED'
        ? 'Esta venda já foi registrada, antes das últimas mudanças.'
        : message}{' '}
      <Link to={`/admin/orders/${orderId}`} className="link">
        Ver como ficou
      </Link>{' '}
      ou{' '}
      <button type="button" className="link" onClick={() => changeDraft(anew)}>
        tratar esta como outra venda
      </button>
      .
    </Alert>
  );
}

function breakdownOf({ subtotalCents, discountCents, freight }: SalePreview): string | false {
  const parts = [
    discountCents > 0 && `desconto ${formatMoney(discountCents)}`,
    freight.method !== 'pickup' &&
      `frete ${freightLabel(freight).replace(/^[AG]/, (first) => first.toLowerCase())}`,
  ].filter(Boolean);
  return parts.length > 0 && [`Itens ${formatMoney(subtotalCents)}`, ...parts].join(' · ');
}

interface TotalBarProps {
  draft: SaleDraft;
  previewing: Previewing;
  finishing: Finishing;
}

/** Always in sight, with whatever stands in the way of the sale. */
export function TotalBar({ draft, previewing, finishing }: TotalBarProps): ReactNode {
  const { preview, isCurrent, error, retry } = previewing;
  const { refusal } = finishing;
  const doubtCount = draft.items.doubts.filter(({ reason }) => reason !== null).length;
  return (
    <section
      aria-label="Total da venda"
      className="sticky bottom-0 z-10 col-span-full space-y-2 card px-3 py-2.5 shadow-raised"
    >
      {refusal && <Refused {...refusal} />}
      {!refusal && preview?.overCeiling && <Alert variant="warning">{preview.overCeiling}</Alert>}
      {!refusal && error && (
        <Alert variant="destructive">
          {messageOf(error)}{' '}
          <button type="button" className="link" onClick={retry}>
            Calcular de novo
          </button>
        </Alert>
      )}
      <div className="flex flex-wrap items-center justify-end gap-x-4 gap-y-1">
        <p
          aria-busy={!isCurrent}
          className="text-xs text-muted empty:hidden max-sm:w-full sm:flex-1 sm:text-sm"
        >
          {doubtCount > 0 && <b className="mr-3 text-warning">{doubtCount} a conferir</b>}
          {preview && breakdownOf(preview)}
        </p>
        <output
          aria-label="Total"
          aria-busy={!isCurrent}
          className="text-xl font-extrabold dim-when-busy text-heading tabular-nums max-sm:flex-1 sm:text-2xl"
        >
          {preview ? formatMoney(preview.totalCents) : '...'}
        </output>
        <Button
          busy={finishing.isBusy}
          aria-keyshortcuts="Control+Enter"
          onClick={finishing.finish}
        >
          {actions[draft.finish]}
        </Button>
      </div>
    </section>
  );
}
