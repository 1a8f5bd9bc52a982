import type { ReactNode } from 'react';
import type { Figures } from '#features/cart/contracts.ts';
import { freightLabel } from '#features/delivery/freight.ts';
import { DiscountRow } from '#features/pricing/ui/discount-row.tsx';
import { PriceReason } from '#features/pricing/ui/price-reason.tsx';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';

/** An order's items and totals, the same before it is placed and after. */
export function PricedLines({
  lines,
  subtotalCents,
  freight,
  totalCents,
  returnedCents = 0,
  ...discount
}: Figures): ReactNode {
  return (
    <>
      <ul aria-label="Itens do pedido" className="divide-y border-b">
        {lines.map(({ productName, quantity, unit, subtotalCents, ...price }, position) => (
          <li key={position} className="flex justify-between gap-3 py-2.5 first:pt-0">
            <p className="min-w-0 text-sm">
              <span className="font-semibold">{productName}</span>{' '}
              <span className="whitespace-nowrap">x {formatMeasure(quantity, unit)}</span>
              <span className="block text-muted">
                {formatMoney(price.unitPriceCents)} por {unitLabel(unit)}
              </span>
              <PriceReason line={price} />
            </p>
            <p className="font-semibold whitespace-nowrap">{formatMoney(subtotalCents)}</p>
          </li>
        ))}
      </ul>
      <dl className="mt-3 space-y-2 *:flex *:items-baseline *:justify-between *:gap-3">
        <div>
          <dt className="text-muted">Subtotal</dt>
          <dd className="font-semibold">{formatMoney(subtotalCents)}</dd>
        </div>
        <DiscountRow {...discount} />
        <div>
          <dt className="text-muted">Frete</dt>
          <dd className="font-semibold">{freightLabel(freight)}</dd>
        </div>
        <div className="border-t pt-3 text-heading">
          <dt className="font-bold">Total</dt>
          <dd className="text-2xl font-extrabold">{formatMoney(totalCents)}</dd>
        </div>
        {returnedCents > 0 && (
          <>
            <div>
              <dt className="text-muted">Itens devolvidos</dt>
              <dd className="font-semibold">− {formatMoney(returnedCents)}</dd>
            </div>
            <div className="font-bold text-heading">
              <dt>Total final</dt>
              <dd>{formatMoney(totalCents - returnedCents)}</dd>
            </div>
          </>
        )}
      </dl>
    </>
  );
}
