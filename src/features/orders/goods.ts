import { addQuantities } from '#lib/quantity.ts';
import type { OrderDetail, OrderLine } from './contracts.ts';
import type { Line, Order, Slip } from './order.ts';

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

/** What has left the shop and not come back. */
export function withCustomer({
  handedOver,
  returned,
}: Pick<Line, 'handedOver' | 'returned'>): number {
  return addQuantities(handedOver, -returned);
}

/** Only the lines that have something yet to leave, each with that much as its quantity. */
export function linesLeft<Of extends Pick<Line, 'quantity' | 'handedOver'>>(
  lines: readonly Of[],
): Of[] {
  return lines
    .map((line) => ({ ...line, quantity: leftToHandOver(line) }))
    .filter(({ quantity }) => quantity > 0);
}

/** It has been leaving in parts, and the customer still has some of them. */
export function hasPartsOut(
  slips: readonly Pick<Slip, 'kind'>[],
  lines: readonly Pick<Line, 'handedOver' | 'returned'>[],
): boolean {
  return (
    slips.some(({ kind }) => kind === 'handover') && lines.some((line) => withCustomer(line) > 0)
  );
}

/** The first release took a pickup's goods off the books as soon as they were set aside. */
export function wasDeductedWhenSetAside({ state, stage, lines }: Order): boolean {
  return state === 'placed' && stage === 'ready' && linesLeft(lines).length === 0;
}

/** Its lines by where their goods really are, whatever the first release wrote. */
export function trueLinesOf(order: Order): readonly Line[] {
  if (!wasDeductedWhenSetAside(order)) return order.lines;
  return order.lines.map((line) => ({ ...line, handedOver: 0 }));
}
