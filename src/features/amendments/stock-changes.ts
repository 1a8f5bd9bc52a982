import { byProduct, leftToHandOver } from '#features/orders/goods.ts';
import type { Line } from '#features/orders/order.ts';
import { addQuantities } from '#lib/quantity.ts';

/** By product, how much more the second list of lines reserves than the first, where it is more. */
export function reservedBeyond(
  first: readonly Line[],
  second: readonly Line[],
): Map<string, number> {
  const had = byProduct(first, leftToHandOver);
  const differences = [...byProduct(second, leftToHandOver)].map(
    ([productId, quantity]) =>
      [productId, addQuantities(quantity, -(had.get(productId) ?? 0))] as const,
  );
  return new Map(differences.filter(([, more]) => more > 0));
}
