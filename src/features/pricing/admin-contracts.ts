interface PriceMove {
  id: string;
  name: string;
  costCents: number;
  fromCents: number;
  toCents: number;
}

export interface OfferMoves {
  count: number;
  names: string[];
}

/** What saving a set of margins would do. */
export interface PricingPreview {
  raised: number;
  lowered: number;
  /** Products that no margin touches. */
  fixed: number;
  largest: PriceMove[];
  /** Offers that stop, because the regular price comes down to theirs. Only the first are named. */
  suspendedOffers: OfferMoves;
  /** Suspended offers that run again. */
  resumedOffers: OfferMoves;
}
