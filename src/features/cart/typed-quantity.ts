import { formatMeasure } from '#lib/measure.ts';
import { hasThreeDecimalsAtMost, isOnStep, MAX_QUANTITY, parseQuantity } from '#lib/quantity.ts';

/** For an input, where a thousands mark would get in the way of editing. */
export function quantityText(quantity: number): string {
  return String(quantity).replace('.', ',');
}

export interface QuantityLimits {
  unit: string;
  step: number;
  minimum?: number | null;
  /** Null when untracked or not known. */
  stock: number | null;
}

/** A quantity that cannot be sold gets a reason; it is never rounded. */
export function checkQuantity(
  text: string,
  { unit, step, minimum, stock }: QuantityLimits,
): { quantity: number } | { problem: string } {
  const quantity = parseQuantity(text);
  if (!quantity) return { problem: 'Informe uma quantidade maior que zero.' };
  if (quantity > MAX_QUANTITY) return { problem: 'Quantidade grande demais.' };
  if (!hasThreeDecimalsAtMost(quantity) || !isOnStep(quantity, step)) {
    return {
      problem:
        step === 1
          ? 'Este produto é vendido apenas em quantidades inteiras.'
          : `Este produto é vendido em múltiplos de ${formatMeasure(step, unit)}.`,
    };
  }
  if (minimum && quantity < minimum) {
    return { problem: `A quantidade mínima deste produto é ${formatMeasure(minimum, unit)}.` };
  }
  if (stock !== null && quantity > stock) {
    return { problem: `Temos apenas ${formatMeasure(stock, unit)} em estoque.` };
  }
  return { quantity };
}
