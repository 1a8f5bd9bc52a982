import type { ReactNode } from 'react';
import { freightLabel, type Freight } from '#features/delivery/freight.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney, lineTotalCents, subtotalCents } from '#lib/money.ts';
import { unitLabel } from '#lib/units.ts';
import type { OrderLine } from '../contracts.ts';

type Line = Pick<OrderLine, 'productId' | 'productName' | 'quantity' | 'unit' | 'unitPriceCents'>;

interface PricedLinesProps {
  lines: readonly Line[];
  freight: Freight;
}

/** An order's items and totals, the same before it is placed and after. */
export function PricedLines({ lines, freight }: PricedLinesProps): ReactNode {
  const subtotal = subtotalCents(lines);
  return (
    <>
      <ul aria-label="Itens do pedido" className="divide-y border-b">
        {lines.map(({ productId, productName, quantity, unit, unitPriceCents }) => (
          <li key={productId} className="flex justify-between gap-3 py-2.5 first:pt-0">
            <p className="min-w-0 text-sm">
              <span className="font-semibold">{productName}</span>{' '}
              <span className="whitespace-nowrap">x {formatMeasure(quantity, unit)}</span>
              <span className="block text-muted">
                {formatMoney(unitPriceCents)} por {unitLabel(unit)}
              </span>
            </p>
            <p className="font-semibold whitespace-nowrap">
              {formatMoney(lineTotalCents(unitPriceCents, quantity))}
            </p>
          </li>
        ))}
      </ul>
      <dl className="mt-3 space-y-2 *:flex *:items-baseline *:justify-between *:gap-3">
        <div>
          <dt className="text-muted">Subtotal</dt>
          <dd className="font-semibold">{formatMoney(subtotal)}</dd>
        </div>
        <div>
          <dt className="text-muted">Frete</dt>
          <dd className="font-semibold">{freightLabel(freight)}</dd>
        </div>
        <div className="border-t pt-3 text-navy">
          <dt className="font-bold">Total</dt>
          <dd className="text-2xl font-extrabold">{formatMoney(subtotal + freight.cents)}</dd>
        </div>
      </dl>
    </>
  );
}
