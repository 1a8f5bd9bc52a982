import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import { formatItemCount, withProduct } from '#features/cart/cart-lines.ts';
import { $cart, updateCart } from '#features/cart/ui/cart-store.ts';
import { counted } from '#lib/counted.ts';
import { formatMoney, subtotalCents } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { Checkbox } from '#ui/field.tsx';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import type { MatchedLine } from '../contracts.ts';
import { correctionIn, judgeRows, type Row } from '../review.ts';
import { sendCorrection } from './list-api.ts';
import { ListRow } from './list-row.tsx';

interface ListReviewProps {
  rows: Row[];
  skipped: string[];
  onChange: (row: Row) => void;
  onReword: (row: Row, lines: MatchedLine[]) => void;
  onEdit: () => void;
  /** The rows that were not added. */
  onLeftOver: (rows: Row[]) => void;
}

export function ListReview(props: ListReviewProps): ReactNode {
  const { rows, skipped, onChange, onReword, onEdit, onLeftOver } = props;
  const [hasAdded, setHasAdded] = useState(false);
  const [teaches, setTeaches] = useState(true);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const verdicts = judgeRows(rows, useStore($cart));
  const items = verdicts.flatMap((verdict) => (verdict && 'item' in verdict ? verdict.item : []));
  const leftOut = rows.filter((_, index) => !('item' in (verdicts[index] ?? {})));
  const corrections =
    viewerHint() === 'admin'
      ? rows.flatMap((row) => (leftOut.includes(row) ? [] : (correctionIn(row) ?? [])))
      : [];

  async function addAll() {
    updateCart((cart) =>
      items.reduce((sum, item) => withProduct(sum, item, item.quantity), [...cart]),
    );
    onLeftOver(leftOut);
    setHasAdded(true);
    if (teaches) await Promise.all(corrections.map(sendCorrection));
    const added = {
      title: 'Lista adicionada!',
      description: `${formatItemCount(items.length)} no carrinho.`,
    };
    if (leftOut.length > 0) {
      toast(added);
      heading.current?.focus();
    } else {
      toastAfterNavigation(added);
      location.assign('/carrinho');
    }
  }

  return (
    <div className="space-y-3">
      <div className="flex items-center justify-between gap-3">
        <h2 ref={heading} tabIndex={-1} className="text-lg font-bold text-heading outline-none">
          {hasAdded ? 'O que ficou de fora' : 'Confira os itens'}
        </h2>
        <Button variant="outline" size="sm" onClick={onEdit}>
          Editar lista
        </Button>
      </div>
      {leftOut.length > 0 && (
        <Alert variant="warning" title={`${counted(leftOut.length, 'linha')} para conferir`}>
          Só vai para o carrinho o que estiver marcado.
        </Alert>
      )}
      <ul aria-label="Itens da lista" className="divide-y overflow-hidden card">
        {rows.map((row, index) => (
          <ListRow
            key={row.key}
            row={row}
            verdict={verdicts[index] ?? null}
            onChange={onChange}
            onReword={(lines) => onReword(row, lines)}
          />
        ))}
      </ul>
      {skipped.length > 0 && (
        <p className="text-sm text-muted">Linhas ignoradas: {skipped.join(' · ')}</p>
      )}
      {corrections.length > 0 && (
        <Checkbox
          label="Lembrar minhas escolhas nas próximas listas"
          hint="Como você é da equipe, elas valem para todos os clientes."
          checked={teaches}
          onChange={({ target }) => setTeaches(target.checked)}
        />
      )}
      <div className="sticky bottom-0 z-35 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 card p-3 shadow-raised max-sm:-mx-4 max-sm:rounded-none max-sm:px-4 md:px-6">
        <p className="text-sm text-muted">
          {items.length} de {counted(rows.length, 'linha')}{' '}
          <strong className="ml-1 text-lg text-heading">{formatMoney(subtotalCents(items))}</strong>
        </p>
        <Button
          className="max-sm:w-full"
          disabled={items.length === 0}
          onClick={() => void addAll()}
        >
          Adicionar {formatItemCount(items.length)} ao carrinho
        </Button>
      </div>
    </div>
  );
}
