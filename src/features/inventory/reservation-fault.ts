import { formatMeasure } from '#lib/measure.ts';
import { canonicalUnit } from '#lib/units.ts';

export interface HeldProduct {
  unit: string;
  /** Null: not counted. */
  stockOnHand: number | null;
  reserved: number;
}

export interface ReservationFault {
  field: 'unit' | 'stockOnHand';
  message: string;
}

/**
 * Open orders hold so many of a unit: without the count, or in another unit, that means nothing.
 * A product that is not counted, and stays so, has no count to go wrong. Lock its stock to ask.
 */
export function reservationFault(
  { unit, stockOnHand, reserved }: HeldProduct,
  changes: { unit?: string; stockOnHand?: number | null },
): ReservationFault | undefined {
  const isCounted = stockOnHand !== null || typeof changes.stockOnHand === 'number';
  if (reserved === 0 || !isCounted) return undefined;

  const reason = `Pedidos em aberto reservam ${formatMeasure(reserved, unit)}. Envie ou cancele esses pedidos antes de`;
  if (changes.stockOnHand === null)
    return { field: 'stockOnHand', message: `${reason} parar de controlar o estoque.` };
  if (changes.unit && canonicalUnit(changes.unit) !== unit)
    return { field: 'unit', message: `${reason} trocar a unidade.` };
  return undefined;
}
