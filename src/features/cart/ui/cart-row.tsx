import { Minus, Plus, Trash2 } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { PriceReason } from '#features/pricing/ui/price-reason.tsx';
import { formatMoney } from '#lib/money.ts';
import { DEFAULT_UNIT, unitLabel } from '#lib/units.ts';
import { parseQuantity } from '#lib/quantity.ts';
import { Button } from '#ui/button.tsx';
import { nudged, type CartLine } from '../cart-lines.ts';
import type { LineFigures } from '../contracts.ts';
import { checkQuantity, quantityText } from '../typed-quantity.ts';
import { setQuantity } from './cart-store.ts';
import { LinePicture } from './line-picture.tsx';

interface CartRowProps {
  line: CartLine;
  stock: number | null;
  figures: LineFigures;
  isStale: boolean;
  onRemove: () => void;
}

export function CartRow({ line, stock, figures, isStale, onRemove }: CartRowProps): ReactNode {
  const { id, name, unit, step, minimum, quantity } = line;
  const problemId = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);

  function commit(text: string) {
    if (parseQuantity(text) === 0) return onRemove();
    const checked = checkQuantity(text, { unit, step, minimum, stock });
    setProblem('problem' in checked ? checked.problem : null);
    if ('quantity' in checked) setQuantity(id, checked.quantity);
    // The field goes back to what the cart really holds, so that it agrees with the total.
    setDraft(null);
  }

  const nudge = (direction: number) =>
    commit(quantityText(Math.max(0, nudged(quantity, step, direction))));

  return (
    <li className="grid grid-cols-[3.5rem_1fr_auto] items-center gap-x-3 gap-y-2 py-4 md:grid-cols-[5rem_1fr_auto_minmax(8rem,auto)_auto] md:gap-x-4">
      <LinePicture
        line={line}
        className="aspect-square w-full rounded-lg bg-page object-contain p-1"
      />
      <div className="min-w-0">
        <a
          href={`/produto/${encodeURIComponent(id)}`}
          className="block min-h-6 text-sm font-semibold hover:text-primary md:text-base/snug"
        >
          {name}
        </a>
        <p className="text-sm text-muted">
          {formatMoney(figures.unitPriceCents)} por {unitLabel(unit || DEFAULT_UNIT)}
        </p>
        <PriceReason line={figures} />
      </div>
      <Button
        variant="ghost"
        size="icon"
        aria-label={`Remover ${name}`}
        className="md:order-1"
        onClick={onRemove}
      >
        <Trash2 aria-hidden />
      </Button>
      <div className="col-span-3 flex items-center justify-between gap-3 md:contents">
        <div className="stepper">
          <button type="button" aria-label={`Diminuir ${name}`} onClick={() => nudge(-1)}>
            <Minus aria-hidden className="size-5" />
          </button>
          <input
            aria-label={`Quantidade de ${name}`}
            aria-describedby={problem ? problemId : undefined}
            inputMode={Number.isInteger(step) ? 'numeric' : 'decimal'}
            value={draft ?? quantityText(quantity)}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setDraft(event.target.value)}
            onBlur={() => draft !== null && commit(draft)}
            onKeyDown={({ key }) => key === 'Enter' && draft !== null && commit(draft)}
          />
          <button type="button" aria-label={`Aumentar ${name}`} onClick={() => nudge(1)}>
            <Plus aria-hidden className="size-5" />
          </button>
        </div>
        <p
          aria-busy={isStale}
          className="text-right text-lg font-extrabold whitespace-nowrap dim-when-busy text-heading"
        >
          {formatMoney(figures.subtotalCents)}
        </p>
      </div>
      {problem && (
        <p
          id={problemId}
          role="alert"
          className="order-2 col-span-full text-sm font-medium text-danger"
        >
          {problem}
        </p>
      )}
    </li>
  );
}
