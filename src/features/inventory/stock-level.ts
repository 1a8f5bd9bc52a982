import { addQuantities } from '#lib/quantity.ts';

export interface StockLevel {
  /** Null: untracked. */
  onHand: number | null;
  reserved: number;
}

export const UNTRACKED: StockLevel = { onHand: null, reserved: 0 };

/** What can be bought now. Null: stock is not tracked, so there is no limit. */
export function availableFrom({ onHand, reserved }: StockLevel = UNTRACKED): number | null {
  return onHand === null ? null : Math.max(0, addQuantities(onHand, -reserved));
}

/** Less than this, in the product's own unit, is low. */
export const LOW_STOCK = 10;
