import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { CartProduct } from '#features/cart/cart-lines.ts';
import { quantityText } from '#features/cart/typed-quantity.ts';
import { formatMoney, lineTotalCents } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';
import type { MatchedLine } from '../contracts.ts';
import { lessonLabels } from '../lesson-labels.ts';
import { withOption, type Row, type Verdict } from '../review.ts';
import { RewordForm } from './reword-form.tsx';

interface ListRowProps {
  row: Row;
  verdict: Verdict;
  onChange: (row: Row) => void;
  onReword: (lines: MatchedLine[]) => void;
}

function Described({ product }: { product: CartProduct }): ReactNode {
  return (
    <>
      <img
        src={product.image}
        alt=""
        loading="lazy"
        className="size-12 shrink-0 rounded-lg bg-page object-contain p-0.5"
      />
      <span className="min-w-0 text-sm">
        <span className="block font-semibold">{product.name}</span>
        <span className="text-muted">
          {formatMoney(product.unitPriceCents)} por {unitLabel(product.unit)}
        </span>
      </span>
    </>
  );
}

export function ListRow({ row, verdict, onChange, onReword }: ListRowProps): ReactNode {
  const { line, option, typed, isTicked } = row;
  const id = useId();
  const [showsOptions, setShowsOptions] = useState(false);
  const [isRewording, setIsRewording] = useState(false);
  const rewordButton = useRef<HTMLButtonElement>(null);
  const problem = verdict && 'problem' in verdict ? verdict.problem : null;
  const lineDoubt = option === line.options[0] ? line.doubt : null;
  const doubt = isTicked ? '' : [lineDoubt, option?.doubt].filter(Boolean).join(' ');
  const lesson = option === line.options[0] && line.learntFrom && lessonLabels[line.learntFrom];
  const isAsProposed = option && typed === quantityText(option.quantity);
  const notes = [lesson, isAsProposed && option.note].filter(Boolean).join(' ');

  function stopRewording() {
    setIsRewording(false);
    rewordButton.current?.focus();
  }

  return (
    <li
      className={clsx(
        'space-y-2 p-3 md:px-6',
        doubt && 'bg-warning-soft',
        problem && 'bg-danger-soft',
      )}
    >
      <p className="text-sm text-muted">“{line.written}”</p>
      {option && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <label className="flex min-w-0 flex-1 basis-64 cursor-pointer items-center gap-3">
            <input
              type="checkbox"
              className="size-6 shrink-0 accent-brand"
              checked={isTicked}
              aria-describedby={id}
              onChange={({ target }) => onChange({ ...row, isTicked: target.checked })}
            />
            <Described product={option.product} />
          </label>
          <div className="flex items-center gap-2 max-sm:w-full max-sm:pl-9 sm:w-72">
            <input
              aria-label={`Quantidade de ${option.product.name}`}
              aria-invalid={problem !== null}
              aria-describedby={id}
              inputMode="decimal"
              className="control w-20! text-center"
              value={typed}
              onChange={({ target }) => onChange({ ...row, typed: target.value })}
            />
            <span className="text-sm text-muted">{unitLabel(option.product.unit)}</span>
            {verdict && 'item' in verdict && (
              <strong className="ml-auto text-heading">
                {formatMoney(lineTotalCents(verdict.item.unitPriceCents, verdict.item.quantity))}
              </strong>
            )}
          </div>
        </div>
      )}
      <p
        id={id}
        className={clsx(
          'text-sm font-semibold empty:hidden',
          problem ? 'text-danger' : 'text-warning',
        )}
      >
        {problem ?? doubt}
      </p>
      {notes && <p className="text-sm text-muted">{notes}</p>}
      <div className="flex flex-wrap gap-x-5 text-sm font-semibold text-heading *:flex *:min-h-8 *:items-center *:gap-1">
        {line.options.length > 1 && (
          <button
            type="button"
            aria-expanded={showsOptions}
            onClick={() => setShowsOptions(!showsOptions)}
          >
            Outras opções
            <ChevronDown aria-hidden className={clsx('size-4', showsOptions && 'rotate-180')} />
          </button>
        )}
        <button
          ref={rewordButton}
          type="button"
          aria-expanded={isRewording}
          onClick={() => setIsRewording(!isRewording)}
        >
          Procurar outro
        </button>
        {(showsOptions || isRewording) && (
          <a
            href={`/produtos?search=${encodeURIComponent(line.search)}`}
            target="_blank"
            className="underline"
          >
            Buscar na loja
          </a>
        )}
      </div>
      {isRewording && (
        <RewordForm
          list={{ text: line.alone, asked: line.asked }}
          onFound={(lines) => {
            onReword(lines);
            setShowsOptions(Boolean(lines[0]?.doubt));
            stopRewording();
          }}
          onCancel={stopRewording}
        />
      )}
      {showsOptions && option && (
        <div
          role="radiogroup"
          aria-label={`Opções para ${line.written}`}
          className="divide-y rounded-lg border bg-surface"
        >
          {line.options.map((other) => (
            <label
              key={other.product.id}
              className="flex cursor-pointer items-center gap-3 p-2 hover:bg-brand-soft"
            >
              <input
                type="radio"
                name={id}
                className="size-6 shrink-0 accent-brand"
                checked={other === option && (isTicked || !lineDoubt)}
                onChange={() => onChange(withOption(row, other))}
              />
              <Described product={other.product} />
            </label>
          ))}
        </div>
      )}
    </li>
  );
}
