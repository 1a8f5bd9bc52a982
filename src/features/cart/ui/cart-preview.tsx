import { useCallback, type ReactNode } from 'react';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { buttonClass } from '#ui/button-class.ts';
import { useLoaded } from '#ui/use-loaded.ts';
import type { CartLine } from '../cart-lines.ts';
import type { Figures } from '../contracts.ts';
import { rememberedFigures } from '../remembered-figures.ts';
import { LinePicture } from './line-picture.tsx';
import { fetchPreviewFigures } from './preview-figures.ts';

const MOST_LINES_SHOWN = 4;

/** Null when the shop cannot confirm these lines. An answer about earlier lines does not count. */
function useFigures(lines: readonly CartLine[]): Figures | 'loading' | null {
  const load = useCallback(
    async () => ({ lines, figures: await fetchPreviewFigures(lines).catch(() => null) }),
    [lines],
  );
  const answer = useLoaded(load);
  return answer.status === 'ready' && answer.value.lines === lines
    ? answer.value.figures
    : 'loading';
}

/** The latest lines, newest first, and the subtotal of the whole cart. */
export function CartPreview({ lines }: { lines: readonly CartLine[] }): ReactNode {
  const shown = lines.slice(-MOST_LINES_SHOWN).reverse();
  const others = lines.length - shown.length;
  const answer = useFigures(lines);
  const isStale = answer === 'loading';
  const figures = isStale ? rememberedFigures(lines) : answer;

  return (
    <section
      aria-label="Prévia do carrinho"
      className="w-96 card p-4 text-sm text-ink shadow-raised"
    >
      <ul className="space-y-3">
        {shown.map((line) => (
          <PreviewLine
            key={line.id}
            line={line}
            cents={figures?.lines.find(({ productId }) => productId === line.id)?.subtotalCents}
            isStale={isStale}
          />
        ))}
      </ul>
      {others > 0 && (
        <p className="mt-3 text-muted">
          e mais {others} {others === 1 ? 'produto' : 'produtos'}
        </p>
      )}
      {figures ? (
        <p
          aria-busy={isStale}
          className="mt-3 flex items-baseline justify-between border-t pt-3 font-bold dim-when-busy text-heading"
        >
          Subtotal{' '}
          <span className="text-xl font-extrabold">{formatMoney(figures.subtotalCents)}</span>
        </p>
      ) : (
        <p className="mt-3 border-t pt-3 text-muted">
          Abra o carrinho para conferir preços e estoque.
        </p>
      )}
      {/* For the mouse: the keyboard is already on a link to the same page. */}
      <a
        href="/carrinho"
        tabIndex={-1}
        className={buttonClass({ className: 'mt-3 w-full text-base' })}
      >
        Ver Carrinho
      </a>
    </section>
  );
}

interface PreviewLineProps {
  line: CartLine;
  cents: number | undefined;
  isStale: boolean;
}

function PreviewLine({ line, cents, isStale }: PreviewLineProps): ReactNode {
  const { name, unit, quantity } = line;

  return (
    <li className="flex items-center gap-3">
      <LinePicture line={line} className="size-12 shrink-0 rounded-lg bg-page object-contain p-1" />
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 font-semibold">{name}</p>
        <p className="text-muted">{formatMeasure(quantity, unit)}</p>
      </div>
      <p aria-busy={isStale} className="font-bold whitespace-nowrap dim-when-busy text-heading">
        {cents !== undefined && formatMoney(cents)}
      </p>
    </li>
  );
}
