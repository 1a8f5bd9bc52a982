import type { CartLine } from './cart-lines.ts';

/** Lines that the shopper took out, and where the first of them stood. */
export interface Removal {
  lines: readonly CartLine[];
  position: number;
}

/** A product that has been added again since stays as it is now. */
export function withRemovalUndone(
  cart: readonly CartLine[],
  { lines, position }: Removal,
): CartLine[] {
  const missing = lines.filter(({ id }) => !cart.some((line) => line.id === id));
  return [...cart.slice(0, position), ...missing, ...cart.slice(position)];
}
