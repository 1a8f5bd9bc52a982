import { formatMeasure } from '#lib/measure.ts';
import type { SlipLine } from '#server/schema/goods-slips.ts';
import type { OrderLine } from './contracts.ts';

type Named = Pick<OrderLine, 'productName' | 'quantity' | 'unit'>;

/** The lines that a slip names, each with the slip's quantity in place of its own. */
export function linesOn<Of extends Pick<OrderLine, 'id' | 'quantity'>>(
  slip: { lines: readonly SlipLine[] },
  lines: readonly Of[],
): Of[] {
  return lines.flatMap((line) => {
    const named = slip.lines.find(({ lineId }) => lineId === line.id);
    return named ? { ...line, quantity: named.quantity } : [];
  });
}

/** `Cimento x 30 sc`. */
export function describeGoods({ productName, quantity, unit }: Named): string {
  return `${productName} x ${formatMeasure(quantity, unit)}`;
}
