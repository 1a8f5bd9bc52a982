interface PriceMove {
  id: string;
  name: string;
  costCents: number;
  fromCents: number;
  toCents: number;
}

/** What saving a set of margins would do. */
export interface PricingPreview {
  raised: number;
  lowered: number;
  /** Products that no margin touches. */
  fixed: number;
  largest: PriceMove[];
}
