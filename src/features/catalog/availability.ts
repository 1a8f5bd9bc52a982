import { smallestQuantity } from '#lib/quantity.ts';
import type { ProductSummary } from './contracts.ts';

export type Availability = 'available' | 'soldOut' | 'unpriced';

export type Portions = Pick<ProductSummary, 'quantityStep' | 'minimumQuantity'>;

/** A remnant smaller than the step or the minimum cannot be bought. */
export function isSoldOut(
  { quantityStep, minimumQuantity }: Portions,
  stock: number | null,
): boolean {
  return stock !== null && stock < smallestQuantity(quantityStep, minimumQuantity);
}

export function availabilityOf(
  product: Portions & Pick<ProductSummary, 'priceCents' | 'stock'>,
): Availability {
  if (product.priceCents === null) return 'unpriced';
  return isSoldOut(product, product.stock) ? 'soldOut' : 'available';
}
