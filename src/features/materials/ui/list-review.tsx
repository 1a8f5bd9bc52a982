import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatItemCount, withProduct } from '#features/cart/cart-lines.ts';
import { $cart, updateCart } from '#features/cart/ui/cart-store.ts';
import { counted } from '#lib/counted.ts';
import { formatMoney, subtotalCents } from '#lib/money.ts';
import { Alert } from '#ui/alert.tsx';
import { Button } from '#ui/button.tsx';
import { toast, toastAfterNavigation } from '#ui/toast.ts';
import type { MatchedList } from '../contracts.ts';
import { judgeRows, rowOf } from '../review.ts';
import { ListRow } from './list-row.tsx';

interface ListReviewProps {
  list: MatchedList;
  onEdit: () => void;
  /** The lines that were not added, as text. */
  onLeftOver: (text: string) => void;
}

export function ListReview({ list, onEdit, onLeftOver }: ListReviewProps): ReactNode {
  const [rows, setRows] = useState(() => list.lines.map(rowOf));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const verdicts = judgeRows(rows, useStore($cart));
  const items = verdicts.flatMap((verdict) => (verdict && 'item' in verdict ? verdict.item : []));
  const leftOut = rows.filter((_, index) => !('item' in (verdicts[index] ?? {})));

  function addAll() {
    updateCart((cart) =>
      items.reduce((sum, item) => withProduct(sum, item, item.quantity), [...cart]),
    );
    onLeftOver(leftOut.map(({ line }) => line.written).join('\n'));
    setRows(leftOut);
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
        <h2 ref={heading} tabIndex={-1} className="text-lg font-bold text-navy outline-none">
          {rows.length < list.lines.length ? 'O que ficou de fora' : 'Confira os itens'}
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
            onChange={(next) => setRows(rows.with(index, next))}
          />
        ))}
      </ul>
      {list.skipped.length > 0 && (
        <p className="text-sm text-muted">Linhas ignoradas: {list.skipped.join(' · ')}</p>
      )}
      <div className="sticky bottom-0 z-35 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 card p-3 shadow-raised max-sm:-mx-4 max-sm:rounded-none max-sm:px-4 md:px-6">
        <p className="text-sm text-muted">
          {items.length} de {counted(rows.length, 'linha')}{' '}
          <strong className="ml-1 text-lg text-navy">{formatMoney(subtotalCents(items))}</strong>
        </p>
        <Button className="max-sm:w-full" disabled={items.length === 0} onClick={addAll}>
          Adicionar {formatItemCount(items.length)} ao carrinho
        </Button>
      </div>
    </div>
  );
}
