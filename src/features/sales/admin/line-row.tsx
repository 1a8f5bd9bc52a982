import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { lessonLabels } from '#features/materials/lesson-labels.ts';
import { priceReasonLabels } from '#features/pricing/price-reasons.ts';
import { formatAmount, formatMoney } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';
import { Button } from '#ui/button.tsx';
import type { PreviewLine } from '../admin-contracts.ts';
import { readLine, type TypedLine } from '../typed-items.ts';
import { focusField } from './focus-field.ts';

export type LinePriced = Omit<PreviewLine, 'index'>;

/** Typing replaces the figure, and Enter goes back for the next item. */
function Figure(input: ComponentProps<'input'>): ReactNode {
  return (
    <input
      inputMode="decimal"
      autoComplete="off"
      enterKeyHint="enter"
      onFocus={({ target }) => target.select()}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        focusField('items');
      }}
      className="control min-h-10 w-full scroll-my-24 px-2 py-1 text-right tabular-nums"
      {...input}
    />
  );
}

interface LineRowProps {
  line: TypedLine;
  priced: LinePriced | undefined;
  /** What the server has against it. */
  problem: string | undefined;
  onChange: (change: Partial<TypedLine>) => void;
  onRemove: () => void;
  /** Another product was meant. */
  onSwap: () => void;
}

export function LineRow(props: LineRowProps): ReactNode {
  const { line, priced, problem, onChange, onRemove, onSwap } = props;
  const { key, name, unit, productId, request } = line;
  const lesson = request?.reason === null && request.reading?.learntFrom;
  const reading = readLine(line);
  const fault = 'problem' in reading ? reading : undefined;
  const reason = productId && priced && priceReasonLabels[priced.priceReason];

  return (
    <li className="grid grid-cols-[4rem_auto_5.25rem_1fr] items-center gap-x-2 gap-y-1 py-2 @lg:grid-cols-[1fr_4.5rem_2.5rem_5.5rem_6rem_2rem]">
      <div className="col-span-4 pr-9 text-sm wrap-anywhere @max-lg:col-start-1 @max-lg:row-start-1 @lg:col-span-1 @lg:pr-0">
        <p className="font-semibold">{name}</p>
        {request && (
          <p className="text-muted">
            “{request.written}” {lesson && lessonLabels[lesson]}{' '}
            <button type="button" className="link" aria-label={`Trocar ${name}`} onClick={onSwap}>
              Trocar
            </button>
          </p>
        )}
        {reason && (
          <p className="text-muted">
            {reason} (tabela: {formatMoney(priced.listPriceCents)})
          </p>
        )}
        {(fault ?? problem) && (
          <p className="font-medium text-danger">{fault?.problem ?? problem}</p>
        )}
      </div>
      <Figure
        name={`quantity.${key}`}
        aria-label={`Quantidade de ${name}`}
        aria-invalid={fault?.part === 'quantity' || undefined}
        value={line.quantity}
        onChange={({ target }) => onChange({ quantity: target.value })}
      />
      <span className="w-10 truncate text-sm text-muted">{unitLabel(unit)}</span>
      <Figure
        name={`price.${key}`}
        aria-label={`Preço de ${name}`}
        aria-invalid={fault?.part === 'price' || undefined}
        value={line.price ?? (priced ? formatAmount(priced.usualPriceCents) : '')}
        onChange={({ target }) => onChange({ price: target.value })}
        onBlur={() => productId && line.price?.trim() === '' && onChange({ price: null })}
      />
      <p className="text-right text-sm font-bold wrap-anywhere tabular-nums">
        {priced && !fault && formatMoney(priced.subtotalCents)}
      </p>
      <Button
        variant="ghost"
        size="sm"
        aria-label={`Tirar ${name}`}
        className="justify-self-end px-1.5! @max-lg:col-start-4 @max-lg:row-start-1"
        onClick={onRemove}
      >
        <X aria-hidden />
      </Button>
    </li>
  );
}
