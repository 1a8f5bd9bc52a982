import { addQuantities } from '#lib/quantity.ts';
import type { OrderDetail, OrderLine } from './contracts.ts';
import type { Line } from './order.ts';

/** What has yet to leave the shop. While the order is placed, this is what the line reserves. */
export function leftToHandOver({
  quantity,
  handedOver,
}: Pick<Line, 'quantity' | 'handedOver'>): number {
  return addQuantities(quantity, -handedOver);
}

/** So much of each line, added up by product. A line of free text has no stock. */
export function byProduct<Of extends Pick<Line, 'productId'>>(
  lines: readonly Of[],
  quantityOf: (line: Of) => number,
): Map<string, number> {
  const quantities = new Map<string, number>();
  for (const line of lines) {
    const { productId } = line;
    const quantity = quantityOf(line);
    if (productId === null || quantity === 0) continue;
    quantities.set(productId, addQuantities(quantities.get(productId) ?? 0, quantity));
  }
  return quantities;
}

/** The lines that a cart can hold: free text is not in the catalogue. */
export function productLinesOf({
  items,
}: Pick<OrderDetail, 'items'>): (OrderLine & { productId: string })[] {
  return items.flatMap(({ productId, ...line }) => (productId ? { ...line, productId } : []));
}
