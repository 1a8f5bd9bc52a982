import type { ReactNode } from 'react';
import { productIllustration } from '#features/catalog/illustrations.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney, lineTotalCents, subtotalCents } from '#lib/money.ts';
import { buttonClass } from '#ui/button-class.ts';
import type { CartLine } from '../cart-lines.ts';

const MOST_LINES_SHOWN = 4;

/** The latest lines, newest first, and the subtotal of the whole cart. */
export function CartPreview({ lines }: { lines: readonly CartLine[] }): ReactNode {
  const shown = lines.slice(-MOST_LINES_SHOWN).reverse();
  const others = lines.length - shown.length;

  return (
    <section
      aria-label="Prévia do carrinho"
      className="w-96 card p-4 text-sm text-ink shadow-raised"
    >
      <ul className="space-y-3">
        {shown.map((line) => (
          <PreviewLine key={line.id} line={line} />
        ))}
      </ul>
      {others > 0 && (
        <p className="mt-3 text-muted">
          e mais {others} {others === 1 ? 'produto' : 'produtos'}
        </p>
      )}
      <p className="mt-3 flex items-baseline justify-between border-t pt-3 font-bold text-heading">
        Subtotal <span className="text-xl font-extrabold">{formatMoney(subtotalCents(lines))}</span>
      </p>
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

function PreviewLine({ line }: { line: CartLine }): ReactNode {
  const { name, image, unit, quantity, unitPriceCents } = line;
  const drawing = productIllustration(name, null);

  return (
    <li className="flex items-center gap-3">
      <img
        src={image || drawing}
        data-fallback={drawing}
        alt=""
        loading="lazy"
        className="size-12 shrink-0 rounded-lg bg-page object-contain p-1"
      />
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 font-semibold">{name}</p>
        <p className="text-muted">{formatMeasure(quantity, unit)}</p>
      </div>
      <p className="font-bold whitespace-nowrap text-heading">
        {formatMoney(lineTotalCents(unitPriceCents, quantity))}
      </p>
    </li>
  );
}
