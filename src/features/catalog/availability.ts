import type { ProductSummary } from './contracts.ts';

export type Availability = 'available' | 'soldOut' | 'unpriced';

/** A remnant smaller than the step cannot be bought. */
export function availabilityOf({
  priceCents,
  stock,
  quantityStep,
}: Pick<ProductSummary, 'priceCents' | 'stock' | 'quantityStep'>): Availability {
  if (priceCents === null) return 'unpriced';
  return stock !== null && stock < quantityStep ? 'soldOut' : 'available';
}
