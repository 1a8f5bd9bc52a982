import { formatMeasure } from '#lib/measure.ts';
import { sumCents } from '#lib/money.ts';
import { addQuantities } from '#lib/quantity.ts';
import type { SlipLine } from '#server/schema/goods-slips.ts';
import type { GoodsSlip, OrderDetail, OrderLine } from './contracts.ts';
import { lineName, type NamedLine } from './line-name.ts';
import { leftToHandOver, linesLeft, withCustomer } from './goods.ts';
import { paidFor } from './returns.ts';

type Named = NamedLine & Pick<OrderLine, 'quantity' | 'unit'>;

type Tallied = Pick<OrderLine, 'quantity' | 'handedOver' | 'returned'>;

/** The most of a line that each kind of slip can name. */
export const roomFor: Record<GoodsSlip['kind'], (line: Tallied) => number> = {
  handover: leftToHandOver,
  return: withCustomer,
};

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

/** What its goods cost, after their share of the discount. */
export function worthOf(slip: GoodsSlip, lines: readonly OrderLine[]): number {
  const quantityOf = (id: string) => slip.lines.find(({ lineId }) => lineId === id)?.quantity ?? 0;
  return sumCents(lines.map((line) => paidFor(line, quantityOf(line.id))));
}

/** `Cimento x 30 sc`. */
export function describeGoods(line: Named): string {
  return `${lineName(line)} x ${formatMeasure(line.quantity, line.unit)}`;
}

/** `Entrega 2`: each kind is counted apart. */
export function slipTitle(slip: GoodsSlip, { slips, isPickup }: OrderDetail): string {
  const number = slips.filter(({ kind }) => kind === slip.kind).indexOf(slip) + 1;
  if (slip.kind === 'return') return `Devolução ${number}`;
  return `${isPickup ? 'Retirada' : 'Entrega'} ${number}`;
}

/** What was still in the shop once this part had left, of the order as it now stands. */
export function leftAfter(slip: GoodsSlip, { slips, items }: OrderDetail): OrderLine[] {
  const later = slips.slice(slips.indexOf(slip) + 1).filter(({ kind }) => kind === 'handover');
  const asThen = items.map((item) => {
    const since = later.flatMap(({ lines }) => lines).filter(({ lineId }) => lineId === item.id);
    const handedOver = since.reduce(
      (sum, line) => addQuantities(sum, -line.quantity),
      item.handedOver,
    );
    return { ...item, handedOver };
  });
  return linesLeft(asThen);
}

/** What is left to pick. Once nothing is, a sheet printed again shows the whole order. */
export function linesToPick({ items }: Pick<OrderDetail, 'items'>): OrderLine[] {
  const left = linesLeft(items);
  return left.length > 0 ? left : items;
}
