import type { ReactNode } from 'react';
import { formatMoney } from '#lib/money.ts';
import { priceReasonLabels } from '../price-reasons.ts';
import type { UnitPrice } from '../unit-price.ts';

/** Says why a line costs less than the list price, if it does. */
export function PriceReason({ line }: { line: Partial<UnitPrice> }): ReactNode {
  const { listPriceCents = 0, unitPriceCents = 0, priceReason = 'list' } = line;
  if (!priceReasonLabels[priceReason] || unitPriceCents >= listPriceCents) return null;
  return (
    <span className="block text-xs text-muted">
      <span className="font-bold text-success">{priceReasonLabels[priceReason]}</span>{' '}
      <span className="sr-only">em vez de </span>
      <s className="whitespace-nowrap">{formatMoney(listPriceCents)}</s>
    </span>
  );
}
