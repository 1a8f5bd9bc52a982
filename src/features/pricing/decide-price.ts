import { salePriceFor, type MarginTiers } from './margin-tiers.ts';

export interface Price {
  pricing: 'margin' | 'fixed';
  costCents: number | null;
  priceCents: number | null;
}

/** Left out keeps what is stored; null means there is none. */
interface GivenAmounts {
  pricing?: Price['pricing'];
  costCents?: number | null;
  priceCents?: number | null;
}

/**
 * A sale price fixes the price; a cost alone prices a new product by margin. A sale price that
 * only repeats what the margin gives, as in an export read back, leaves the product on margin.
 * A form says outright which of the two it means.
 */
export function decidePrice(stored: Price | null, given: GivenAmounts, tiers: MarginTiers): Price {
  const costCents = given.costCents === undefined ? (stored?.costCents ?? null) : given.costCents;

  if (costCents !== null && (given.pricing ?? stored?.pricing) !== 'fixed') {
    const marginPrice = salePriceFor(costCents, tiers);
    const repeatsMargin = stored !== null && given.priceCents === marginPrice;
    if (given.pricing === 'margin' || given.priceCents == null || repeatsMargin) {
      return { pricing: 'margin', costCents, priceCents: marginPrice };
    }
  }

  const priceCents =
    given.priceCents === undefined ? (stored?.priceCents ?? null) : given.priceCents;
  return { pricing: 'fixed', costCents, priceCents };
}
