import type { Database } from '#server/database/database.ts';
import type { LineProblem } from '../line-problem.ts';
import { priceSale, type PricedSale, type PricingTerms } from '../price-sale.ts';
import type { LineToPrice } from '../unit-price.ts';
import { priceItems, type PricedItems } from './price-items.ts';

/** A product, at the shop's price unless staff set one, or a line of free text. */
export type StaffItem =
  | { productId: string; quantity: number; unitPriceCents?: number | undefined }
  | { description: string; quantity: number; unitPriceCents: number };

interface StaffLine {
  /** Which of the items it is: one that is not for sale has no line. */
  index: number;
  productId: string | null;
  productName: string;
  displayName: string | null;
  productReference: string;
  unit: string;
  weightKg?: number | null;
  quantity: number;
  costCents: number | null;
  /** What a unit would cost this customer if staff had set no price. */
  usualPriceCents: number;
}

export interface PricedStaffItems extends PricedSale<StaffLine> {
  problems: LineProblem[];
}

function lineFor(
  item: StaffItem,
  index: number,
  usual: PricedItems,
): (StaffLine & LineToPrice) | [] {
  const { quantity, unitPriceCents } = item;
  if ('description' in item) {
    const freeText = {
      productId: null,
      displayName: null,
      productReference: '',
      unit: 'UN',
      costCents: null,
    };
    const prices = { usualPriceCents: item.unitPriceCents, staffPriceCents: item.unitPriceCents };
    return { ...freeText, ...prices, index, quantity, productName: item.description };
  }

  const line = usual.lines.find(({ productId }) => productId === item.productId);
  if (!line) return [];
  const { productId, productName, displayName, productReference, unit } = line;
  const { weightKg, costCents, listPriceCents } = line;
  const product = {
    productId,
    productName,
    displayName,
    productReference,
    unit,
    weightKg,
    costCents,
  };
  const sold = { ...product, index, quantity, usualPriceCents: line.unitPriceCents };
  return unitPriceCents === undefined || unitPriceCents === line.unitPriceCents
    ? { ...sold, keptPrice: line }
    : { ...sold, listPriceCents, staffPriceCents: unitPriceCents };
}

/** `priceItems` for a sale that staff make. Its lines keep the order in which they were typed. */
export async function priceStaffItems(
  db: Database,
  items: readonly StaffItem[],
  terms: PricingTerms = {},
): Promise<PricedStaffItems> {
  const usual = await priceItems(
    db,
    items.filter((item) => 'productId' in item),
    terms,
  );
  const lines = items.flatMap((item, index) => lineFor(item, index, usual));
  return { ...priceSale(lines, terms), problems: usual.problems };
}
