import { fold } from '#lib/text.ts';
import { isMeasured } from '#lib/units.ts';
import type { Asked } from './contracts.ts';
import { isASet, packagingOf, type Packaging, type Packed } from './packaging.ts';

/** On site, a metre of these is a square one. */
const LAID_BY_AREA = /^(?:piso|porcel|revest|azulejo|ceramica|pastilha|forro|grama|lajota|paver)/;
/** Asked for by the piece, and packed by weight or by the hundred. */
const SMALL_GOODS = /^(?:prego|paraf|grampo|arruela|porca\b|rebite|eletrodo)/;
const WORN_IN_PAIRS = /^(?:luva|bot[ai]|sapato)|\bpar\b/;

const isPiece = (unit: string | null): boolean => unit === null || unit === 'UN' || unit === 'PC';
const holdsMany = (unit: string | null): boolean => unit === 'CX' || unit === 'PCT';
const isCan = (unit: string | null): boolean => unit === 'GL' || unit === 'LATA' || unit === 'BD';

/** Which measures each package can be a package of. */
function measuresIn(unit: string | null): string[] {
  if (unit === 'RL' || unit === 'BR') return ['m', 'kg', 'm²'];
  return isCan(unit) ? ['L', 'kg'] : ['kg', 'm²', 'm³'];
}

/** The measure that `metros` means for this product. */
export function measureMeant(unit: string, product: Packed): string {
  if (unit !== 'm') return unit;
  if (LAID_BY_AREA.test(fold(product.name))) return 'm²';
  return product.unit === 'm³' ? 'm³' : 'm';
}

function fromMeasure(amount: number, measure: string, { loose, holds }: Packaging): number | null {
  if (loose) return loose === measure ? amount : null;
  const content = holds.get(measure);
  return content ? amount / content : null;
}

function fromPieces(amount: number, product: Packed, { holds, pieces }: Packaging): number | null {
  if (pieces) return amount / pieces;
  const isByWeight = holds.has('kg');
  if (isByWeight && SMALL_GOODS.test(fold(product.name))) return null;
  // A packet of grout is the thing itself, but a box may hold any number of screws or tiles.
  return holdsMany(product.unit) && !isByWeight ? null : amount;
}

function fromPackages({ amount, unit }: Asked, product: Packed, packed: Packaging): number | null {
  if (unit === product.unit) return amount;
  if (unit === 'PAR') return WORN_IN_PAIRS.test(fold(product.name)) ? amount : null;
  if (unit === 'JG' || unit === 'CJ') return isASet(product) ? amount : null;
  const isFilled = measuresIn(unit).some((measure) => packed.holds.has(measure));
  if (holdsMany(unit) || unit === 'SC') {
    const isPack = isFilled || (packed.pieces !== null && product.unit !== 'MIL');
    return isPack && !isCan(product.unit) ? amount : null;
  }
  return isPiece(product.unit) || (isCan(unit) && isCan(product.unit)) ? amount : null;
}

/** The amount in the product's unit. Null when there is no telling. */
export function inSellingUnit(asked: Asked, product: Packed): number | null {
  const { amount, unit } = asked;
  const packed = packagingOf(product);
  if (!packed.isUnitKnown) return null;
  if (unit !== null && isMeasured(unit)) {
    return fromMeasure(amount, measureMeant(unit, product), packed);
  }
  if (packed.loose) {
    const content = packed.holds.get(packed.loose);
    const isItsPackage = !isPiece(unit) && measuresIn(unit).includes(packed.loose);
    return content && isItsPackage ? amount * content : null;
  }
  return isPiece(unit) ? fromPieces(amount, product, packed) : fromPackages(asked, product, packed);
}
