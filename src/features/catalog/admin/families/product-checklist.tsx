import type { ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import type { FamilyProduct } from '../../families/contracts.ts';
import { shownName } from '../../shown-name.ts';

interface ProductChecklistProps<Product> {
  /** What the box that ticks them all says. */
  allLabel: string;
  products: readonly Product[];
  noteOn: (product: Product) => string | null;
  chosen: readonly string[];
  onChoose: (ids: string[]) => void;
}

const row = 'flex min-h-11 items-center gap-3 border-t py-2';
const box = 'size-5 shrink-0 accent-brand';

/** Choices among products that are not listed now are left as they are. */
export function ProductChecklist<Product extends FamilyProduct>({
  allLabel,
  products,
  noteOn,
  chosen,
  onChoose,
}: ProductChecklistProps<Product>): ReactNode {
  const boxFor = (ids: string[]): ReactNode => (
    <input
      type="checkbox"
      className={box}
      checked={ids.every((id) => chosen.includes(id))}
      onChange={({ target }) =>
        onChoose([...chosen.filter((id) => !ids.includes(id)), ...(target.checked ? ids : [])])
      }
    />
  );
  return (
    <div className="max-h-[60dvh] overflow-y-auto px-0.5">
      <label className={`${row} text-sm font-bold text-heading`}>
        {boxFor(products.map(({ id }) => id))}
        {allLabel}
      </label>
      {products.map((product) => (
        <label key={product.id} className={row}>
          {boxFor([product.id])}
          <span className="min-w-0 flex-1">
            <span className="block text-sm font-semibold">{shownName(product)}</span>
            <span className="text-xs text-muted">
              {[`Ref: ${product.reference}`, noteOn(product)].filter(Boolean).join(' · ')}
            </span>
          </span>
          <span className="shrink-0 text-sm">
            {product.priceCents === null ? 'Sem preço' : formatMoney(product.priceCents)}
          </span>
        </label>
      ))}
    </div>
  );
}
