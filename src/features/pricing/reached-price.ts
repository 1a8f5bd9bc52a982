import type { QuantityPrice } from '#server/schema/catalog.ts';

/** The lowest quantity price that this much reaches, or Infinity. Alone here for the product page's script. */
export function reachedPriceCents(prices: readonly QuantityPrice[], quantity: number): number {
  const reached = prices.filter(({ fromQuantity }) => quantity >= fromQuantity);
  return Math.min(...reached.map(({ unitPriceCents }) => unitPriceCents));
}
