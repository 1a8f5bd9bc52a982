import type { RowEffect } from './product-values.ts';
import type { ProductRow } from './reading/price-list.ts';
import { priceRatio } from './row-warnings.ts';

/** A price moves sharply when the higher of the old and the new is this much above the lower. */
export const SHARP_PERCENT = 30;

/** Of the products that a list's rows are about, so many had something, and so many lose it. */
export interface Swing {
  count: number;
  outOf: number;
}

export interface Swings {
  sharpPrices: Swing;
  emptiedStock: Swing;
  /** Made inactive, or left with no price. */
  takenOffSale: Swing;
}

const isOnSale = ({ isActive, priceCents }: RowEffect['after']): boolean =>
  isActive && priceCents !== null;

function tally(swing: Swing, isLost: boolean): void {
  swing.outOf++;
  if (isLost) swing.count++;
}

/** `effects` has one entry for each of the rows, in their order. */
export function swingsOf(rows: readonly ProductRow[], effects: readonly RowEffect[]): Swings {
  const sharpPrices = { count: 0, outOf: 0 };
  const emptiedStock = { count: 0, outOf: 0 };
  const takenOffSale = { count: 0, outOf: 0 };
  for (const [at, { before, after, changed }] of effects.entries()) {
    if (!before) continue;
    if (isOnSale(before)) tally(takenOffSale, !isOnSale(after));
    if (before.priceCents && after.priceCents) {
      const ratio = priceRatio(before.priceCents, after.priceCents);
      tally(sharpPrices, ratio >= 1 + SHARP_PERCENT / 100);
    }

    const counted = rows[at]?.changes.stockOnHand;
    // Stock that does not move is not read. One that was never counted could be bought too.
    const previous = changed.includes('stock') ? before.stockOnHand : counted;
    if (counted !== undefined && previous !== 0) tally(emptiedStock, counted === 0);
  }
  return { sharpPrices, emptiedStock, takenOffSale };
}
