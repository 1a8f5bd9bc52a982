import { firstQuantity } from '#features/cart/cart-lines.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatQuantity, MAX_QUANTITY, smallestQuantity, toThousandths } from '#lib/quantity.ts';
import { isMeasured, unitLabel } from '#lib/units.ts';
import type { Asked, Option } from './contracts.ts';
import { inSellingUnit, measureMeant } from './in-selling-unit.ts';
import { packagingOf, type Packed } from './packaging.ts';

interface Sold extends Packed {
  quantityStep: number;
  minimumQuantity?: number | null;
}

type Converted = Pick<Option, 'quantity' | 'doubt' | 'note'>;

/** Where there is no telling: `10 cimento` may be ten sacks, but 100 screws are not 100 boxes. */
function guessAt({ amount, unit }: Asked, product: Sold): number {
  const { loose, holds } = packagingOf(product);
  if (unit !== null && isMeasured(unit)) return loose ? amount : 1;
  const content = loose && holds.get(loose);
  if (content) return amount * content;
  const mayBePieces = unit === null || unit === 'UN' || unit === 'PC';
  return mayBePieces && amount >= (loose ? 50 : 10) ? 1 : amount;
}

/** What to put in the cart for a line, and why the shopper should check it, if they should. */
export function convertQuantity(asked: Asked | null, product: Sold): Converted {
  const { unit, quantityStep: step, minimumQuantity = null } = product;
  const minimum = minimumQuantity && smallestQuantity(step, minimumQuantity);
  if (!asked) return { quantity: firstQuantity({ step, minimum }), doubt: 'Informe a quantidade.' };

  const exact = inSellingUnit(asked, product);
  const wanted = toThousandths(Math.min(exact ?? guessAt(asked, product), MAX_QUANTITY));
  const quantity = smallestQuantity(step, Math.max(wanted / 1000, minimum ?? step));
  const { loose, holds, pieces } = packagingOf(product);
  if (exact === null) {
    return { quantity, doubt: `Vendido por ${unitLabel(loose ?? unit)}: confira a quantidade.` };
  }
  if (minimum && exact < minimum) {
    return { quantity, doubt: `A quantidade mínima é ${formatMeasure(minimum, unit)}.` };
  }

  // Nobody expects a floor to come out in whole boxes.
  const area = holds.get('m²');
  if (area && !loose && measureMeant(asked.unit ?? '', product) === 'm²') {
    return { quantity, doubt: null, note: `Dá ${formatMeasure(quantity * area, 'm²')}.` };
  }
  if (toThousandths(quantity) === wanted) return { quantity, doubt: null };
  const inPieces = pieces && unit !== 'MIL' ? ` (${formatQuantity(quantity * pieces)} peças)` : '';
  return { quantity, doubt: `Arredondamos para ${formatMeasure(quantity, unit)}${inPieces}.` };
}
