import { firstQuantity } from '#features/cart/cart-lines.ts';
import { analyse } from '#features/search/analysis/analyse.ts';
import { formatMeasure } from '#lib/measure.ts';
import { MAX_QUANTITY, smallestQuantity, toThousandths } from '#lib/quantity.ts';
import { fold } from '#lib/text.ts';
import { isMeasured, unitLabel } from '#lib/units.ts';
import { lots } from './list-words.ts';
import type { Asked } from './read-list.ts';

interface Sold {
  name: string;
  unit: string;
  quantityStep: number;
  minimumQuantity?: number | null;
}

/** A box or a packet holds an unknown number of pieces; a sack or a bar is one piece. */
const holdsMany = (unit: string): boolean => unit === 'CX' || unit === 'PCT';
const isPiece = (unit: string | null): boolean => unit === null || unit === 'UN' || unit === 'PC';

/** How much one package holds by its name: 6 for metres of `Tubo 25mm 6m`. */
function contentOf(name: string, unit: string): number | null {
  const size = analyse(name).findLast((token) => token.unit === fold(unit));
  return Number(size?.text) || null;
}

/** The amount in the product's unit. Null when there is no telling. */
export function inUnitOf({ amount, unit }: Asked, product: Sold): number | null {
  if (unit === product.unit) return amount;
  const lot = lots.get(fold(product.unit));
  if (lot) return isPiece(unit) ? amount / lot : null;
  // On site, a metre of sand is cubic and a metre of floor is square.
  if (isMeasured(product.unit)) return unit === 'm' && product.unit.startsWith('m') ? amount : null;
  if (unit !== null && isMeasured(unit)) {
    const content = contentOf(product.name, unit);
    return content === null ? null : amount / content;
  }
  if (holdsMany(product.unit) || holdsMany(unit ?? '')) return null;
  return isPiece(unit) || isPiece(product.unit) ? amount : null;
}

/** What to put in the cart for a line, and why the shopper should check it, if they should. */
export function convertQuantity(
  asked: Asked | null,
  product: Sold,
): { quantity: number; doubt: string | null } {
  const { unit, quantityStep: step, minimumQuantity = null } = product;
  const minimum = minimumQuantity && smallestQuantity(step, minimumQuantity);
  if (!asked) return { quantity: firstQuantity({ step, minimum }), doubt: 'Informe a quantidade.' };

  const exact = inUnitOf(asked, product);
  const wanted = toThousandths(Math.min(exact ?? asked.amount, MAX_QUANTITY));
  const quantity = smallestQuantity(step, Math.max(wanted / 1000, minimum ?? step));
  if (exact === null) {
    return { quantity, doubt: `Vendido por ${unitLabel(unit)}: confira a quantidade.` };
  }
  if (minimum && exact < minimum) {
    return { quantity, doubt: `A quantidade mínima é ${formatMeasure(minimum, unit)}.` };
  }
  const isRounded = toThousandths(quantity) !== wanted;
  return {
    quantity,
    doubt: isRounded ? `Arredondamos para ${formatMeasure(quantity, unit)}.` : null,
  };
}
