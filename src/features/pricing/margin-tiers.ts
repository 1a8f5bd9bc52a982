import type { Settings } from '#features/settings/definitions.ts';
import { MAX_PRICE_CENTS } from '#lib/money.ts';

export interface MarginTiers {
  /** Ascending. A cost equal to a ceiling belongs to that tier. */
  capped: readonly { maxCostCents: number; marginBasisPoints: number }[];
  /** For every cost above the last ceiling. */
  topMarginBasisPoints: number;
}

/** Reais to centavos, or percent to basis points. */
function hundredths(decimal: string): number {
  return Math.round(Number(decimal) * 100);
}

export function marginTiersFrom(settings: Settings): MarginTiers {
  return {
    capped: ([1, 2, 3] as const).map((tier) => ({
      maxCostCents: hundredths(settings[`margin_tier${tier}_max`]),
      marginBasisPoints: hundredths(settings[`margin_tier${tier}_percent`]),
    })),
    topMarginBasisPoints: hundredths(settings.margin_tier4_percent),
  };
}

/** Cost plus its tier's margin, rounded half up. */
export function salePriceFor(costCents: number, tiers: MarginTiers): number {
  const tier = tiers.capped.find(({ maxCostCents }) => costCents <= maxCostCents);
  const marginBasisPoints = tier?.marginBasisPoints ?? tiers.topMarginBasisPoints;
  const priceCents = Math.floor((costCents * (10_000 + marginBasisPoints) + 5000) / 10_000);
  return Math.min(priceCents, MAX_PRICE_CENTS);
}
