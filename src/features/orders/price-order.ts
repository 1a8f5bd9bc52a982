import type { RequestedLine } from '#features/cart/contracts.ts';
import { formatMeasure } from '#lib/measure.ts';
import { lineTotalCents } from '#lib/money.ts';
import { addQuantities, isOnStep, smallestQuantity } from '#lib/quantity.ts';
import type { OrderLine } from './contracts.ts';

/** A product as the database has it at this moment. */
export interface Offer {
  id: string;
  name: string;
  reference: string;
  unit: string;
  quantityStep: number;
  minimumQuantity: number | null;
  priceCents: number | null;
  stock: number | null;
}

export interface LineProblem {
  code: 'PRODUCT_UNAVAILABLE' | 'QUANTITY_OFF_STEP' | 'QUANTITY_UNDER_MINIMUM' | 'OUT_OF_STOCK';
  productId: string;
  message: string;
  available?: number;
}

/** Lines of one product are added up, or two of 1 would each pass a check against a stock of 1. */
export function mergeLines(lines: readonly RequestedLine[]): RequestedLine[] {
  const quantities = new Map<string, number>();
  for (const { productId, quantity } of lines) {
    quantities.set(productId, addQuantities(quantities.get(productId) ?? 0, quantity));
  }
  return [...quantities].map(([productId, quantity]) => ({ productId, quantity }));
}

function priceLine(line: RequestedLine, offer: Offer | undefined): OrderLine | LineProblem {
  const { productId, quantity } = line;
  if (!offer || offer.priceCents === null) {
    const message = `${offer?.name ?? 'Um produto do carrinho'} não está mais à venda.`;
    return { code: 'PRODUCT_UNAVAILABLE', productId, message };
  }

  const { name, unit, stock, priceCents } = offer;
  const inUnits = (amount: number): string => formatMeasure(amount, unit);
  if (!isOnStep(quantity, offer.quantityStep)) {
    const message = `${name} é vendido em múltiplos de ${inUnits(offer.quantityStep)}.`;
    return { code: 'QUANTITY_OFF_STEP', productId, message };
  }
  const smallest = smallestQuantity(offer.quantityStep, offer.minimumQuantity);
  if (quantity < smallest) {
    const message = `${name}: a quantidade mínima é ${inUnits(smallest)}.`;
    return { code: 'QUANTITY_UNDER_MINIMUM', productId, message };
  }
  if (stock !== null && quantity > stock) {
    const message =
      stock > 0 ? `${name}: só temos ${inUnits(stock)} em estoque.` : `${name} esgotou.`;
    return { code: 'OUT_OF_STOCK', productId, message, available: stock };
  }

  return {
    productId,
    productName: name,
    productReference: offer.reference,
    unit,
    unitPriceCents: priceCents,
    quantity,
    subtotalCents: lineTotalCents(priceCents, quantity),
  };
}

/** Prices every line that can be sold, and says what is wrong with each of the others. */
export function priceLines(
  requested: readonly RequestedLine[],
  offers: readonly Offer[],
): { lines: OrderLine[]; problems: LineProblem[] } {
  const offerById = new Map(offers.map((offer) => [offer.id, offer]));
  const results = requested.map((line) => priceLine(line, offerById.get(line.productId)));
  return {
    lines: results.filter((result): result is OrderLine => !('code' in result)),
    problems: results.filter((result): result is LineProblem => 'code' in result),
  };
}
