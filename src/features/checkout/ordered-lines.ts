import { requestedLinesOf, type CartLine } from '#features/cart/cart-lines.ts';
import type { RequestedLine } from '#features/cart/contracts.ts';
import { addQuantities } from '#lib/quantity.ts';

export function areSameLines(
  some: readonly RequestedLine[],
  others: readonly RequestedLine[],
): boolean {
  return (
    some.length === others.length &&
    some.every(({ productId, quantity }) =>
      others.some((other) => other.productId === productId && other.quantity === quantity),
    )
  );
}

export function markedAsOrdered(
  lines: readonly CartLine[],
  ordered: readonly RequestedLine[],
): CartLine[] {
  return lines.map((line) => ({
    ...line,
    isOrdered: ordered.some(({ productId }) => productId === line.id),
  }));
}

/** What is still to buy. A line that left the cart and was added again is a purchase of its own. */
export function withoutOrdered(
  lines: readonly CartLine[],
  ordered: readonly RequestedLine[],
): CartLine[] {
  if (areSameLines(requestedLinesOf(lines), ordered)) return [];
  return lines.flatMap(({ isOrdered, ...line }) => {
    const bought = isOrdered ? ordered.find(({ productId }) => productId === line.id) : undefined;
    const quantity = addQuantities(line.quantity, -(bought?.quantity ?? 0));
    return quantity > 0 ? [{ ...line, quantity }] : [];
  });
}
