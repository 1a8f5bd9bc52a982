import type { QuantityPrice } from '#server/schema/catalog.ts';
import type { PriceReason } from '#server/schema/orders.ts';
import { shareOf, WHOLE_BASIS_POINTS } from './basis-points.ts';
import { reachedPriceCents } from './reached-price.ts';

export interface UnitPrice {
  listPriceCents: number;
  unitPriceCents: number;
  priceReason: PriceReason;
}

interface ProductLine {
  quantity: number;
  listPriceCents: number;
  /** Only while the offer runs. */
  offerPriceCents?: number | null;
  quantityPrices?: readonly QuantityPrice[];
  /** Holds even when it is above the list price. */
  staffPriceCents?: number | null;
}

/** With no product there is no list, so the price that staff typed stands for both. */
interface FreeTextLine {
  quantity: number;
  staffPriceCents: number;
}

/** A line that stays through an edit, whatever has happened to its product or quantity. */
interface KeptLine {
  quantity: number;
  keptPrice: UnitPrice;
}

export type LineToPrice = ProductLine | FreeTextLine | KeptLine;

/** Reductions never stack. Of two equal prices, the one that more people get is the reason. */
function lowestPrice(line: ProductLine, customerDiscountBasisPoints: number): UnitPrice {
  const { quantity, listPriceCents, offerPriceCents, quantityPrices = [] } = line;
  const reductions: [PriceReason, number][] = [
    ['offer', offerPriceCents ?? Infinity],
    ['quantity', reachedPriceCents(quantityPrices, quantity)],
    ['customer', shareOf(listPriceCents, WHOLE_BASIS_POINTS - customerDiscountBasisPoints)],
  ];
  const [priceReason, unitPriceCents] = reductions.reduce(
    (lowest, next) => (next[1] < lowest[1] ? next : lowest),
    ['list', listPriceCents],
  );
  return { listPriceCents, unitPriceCents, priceReason };
}

function setByStaff(unitPriceCents: number, listPriceCents = unitPriceCents): UnitPrice {
  return { listPriceCents, unitPriceCents, priceReason: 'staff' };
}

export function unitPriceOf(line: LineToPrice, customerDiscountBasisPoints: number): UnitPrice {
  if ('keptPrice' in line) {
    const { listPriceCents, unitPriceCents, priceReason } = line.keptPrice;
    return { listPriceCents, unitPriceCents, priceReason };
  }
  if (!('listPriceCents' in line)) return setByStaff(line.staffPriceCents);
  return typeof line.staffPriceCents === 'number'
    ? setByStaff(line.staffPriceCents, line.listPriceCents)
    : lowestPrice(line, customerDiscountBasisPoints);
}
