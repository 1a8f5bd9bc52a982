import { addQuantities } from '#lib/quantity.ts';

export interface StockLevel {
  onHand: number;
  reserved: number;
}

/** What can be bought now. Null: stock is not tracked, so there is no limit. */
export function availableFrom(level: StockLevel | undefined): number | null {
  return level ? Math.max(0, addQuantities(level.onHand, -level.reserved)) : null;
}

/** Less than this, in the product's own unit, is low. */
export const LOW_STOCK = 10;
