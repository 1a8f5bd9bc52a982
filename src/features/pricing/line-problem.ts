import { shownName } from '#features/catalog/shown-name.ts';
import { formatMeasure } from '#lib/measure.ts';
import { isOnStep, smallestQuantity } from '#lib/quantity.ts';

/** What decides whether an amount of a product can be sold. */
interface SaleLimits {
  name: string;
  displayName: string | null;
  unit: string;
  quantityStep: number;
  minimumQuantity: number | null;
  /** Null: not for sale. */
  listPriceCents: number | null;
  /** What can be bought now. Null: untracked. */
  stock: number | null;
}

export interface LineProblem {
  code: 'PRODUCT_UNAVAILABLE' | 'QUANTITY_OFF_STEP' | 'QUANTITY_UNDER_MINIMUM' | 'OUT_OF_STOCK';
  productId: string;
  message: string;
  available?: number;
}

/** Why this line cannot be sold, if anything stands in its way. */
export function problemWith(
  { productId, quantity }: { productId: string; quantity: number },
  product: SaleLimits | undefined,
): LineProblem | null {
  if (!product || product.listPriceCents === null) {
    const message = `${product ? shownName(product) : 'Um produto do carrinho'} não está mais à venda.`;
    return { code: 'PRODUCT_UNAVAILABLE', productId, message };
  }

  const { unit, stock, quantityStep } = product;
  const name = shownName(product);
  const inUnits = (amount: number): string => formatMeasure(amount, unit);
  if (!isOnStep(quantity, quantityStep)) {
    const message = `${name} é vendido em múltiplos de ${inUnits(quantityStep)}.`;
    return { code: 'QUANTITY_OFF_STEP', productId, message };
  }
  const smallest = smallestQuantity(quantityStep, product.minimumQuantity);
  if (quantity < smallest) {
    const message = `${name}: a quantidade mínima é ${inUnits(smallest)}.`;
    return { code: 'QUANTITY_UNDER_MINIMUM', productId, message };
  }
  if (stock !== null && quantity > stock) {
    const message =
      stock > 0 ? `${name}: só temos ${inUnits(stock)} em estoque.` : `${name} esgotou.`;
    return { code: 'OUT_OF_STOCK', productId, message, available: stock };
  }
  return null;
}
