import { availabilityOf } from '#features/catalog/availability.ts';
import type { ProductDetail } from '#features/catalog/contracts.ts';
import type { Candidate } from '#features/search/contracts.ts';
import { fold } from '#lib/text.ts';
import { isMeasured } from '#lib/units.ts';
import type { Asked } from './contracts.ts';
import { convertQuantity } from './convert-quantity.ts';
import { inSellingUnit, measureMeant } from './in-selling-unit.ts';
import { unaskedIn, type Unasked } from './kinds/unasked.ts';
import { spellingOf } from './kinds/word-classes.ts';
import { measureOf, packagingOf, type Packaging } from './packaging.ts';
import type { ListLine } from './read-list.ts';

export type Found = Candidate & ProductDetail;

/** A candidate as an answer to one line. */
export interface Weighed extends Omit<Unasked, 'sizes'> {
  product: Found;
  packaging: Packaging;
  /** Sizes that the line left open. */
  sizes: ReadonlySet<string>;
  /** The quantity asked for can be told in its unit. */
  fits: boolean;
  converted: ReturnType<typeof convertQuantity>;
  canBeBought: boolean;
}

/** What each can holds when the line does not say, in litres or kilos. */
const cans: Readonly<Record<string, readonly [least: number, most: number]>> = {
  GL: [2.4, 6.5],
  LATA: [14, 30],
  BD: [14, 30],
};

/** Before a can of 15 or 3,2. */
const USUAL_LITRES = [18, 3.6];

function isTheCan(unit: string | null, amount: number): boolean {
  const [least, most] = cans[unit ?? ''] ?? [Infinity, 0];
  return amount >= least && amount <= most;
}

/** Which package it comes in is settled by `2 kg`, `100 parafusos` or `1 galão`. */
function openSizes(sizes: Unasked['sizes'], asked: Asked | null, product: Found): Set<string> {
  const unit = asked?.unit ?? null;
  const { loose, pieces } = packagingOf(product);
  const open = sizes.filter((size) => {
    const content = measureOf(size);
    if (!content) return true;
    if (loose === content.unit || content.unit === 'm²') return false;
    if (unit !== null && isMeasured(unit)) return content.unit !== measureMeant(unit, product);
    return content.unit === 'm' || !isTheCan(unit, content.amount);
  });
  const countsPackages = unit === 'CX' || unit === 'PCT' || unit === 'SC';
  return new Set([...open.map(spellingOf), ...(countsPackages && pieces ? [`${pieces}pc`] : [])]);
}

export function weigh(product: Found, { asked, search }: ListLine): Weighed {
  const unasked = unaskedIn(product);
  const isByCode =
    product.isCertain && (fold(search) === fold(product.reference) || /^\d{8,}$/.test(search));
  const sizes = openSizes(isByCode ? [] : unasked.sizes, asked, product);
  // A gallon is always about 3,6 L, where a can may be of any size.
  const isOtherCan =
    asked?.unit === 'GL' &&
    unasked.sizes.some((size) => sizes.has(spellingOf(size)) && measureOf(size));
  const packaging = packagingOf(product);
  const litres = packaging.holds.get('L') ?? 0;
  const isOddCan = isTheCan(asked?.unit ?? null, litres) && !USUAL_LITRES.includes(litres);
  return {
    ...unasked,
    // A reference or a barcode is the product, whatever its name says.
    ...(isByCode && { isAnotherKind: false, needsALook: false, words: new Set<string>() }),
    isNamed: isByCode || (unasked.isNamed && !isOtherCan),
    product,
    packaging,
    minorCount: unasked.minorCount + Number(isOddCan),
    sizes,
    fits: asked === null || inSellingUnit(asked, product) !== null,
    converted: convertQuantity(asked, product),
    canBeBought: availabilityOf(product) === 'available',
  };
}
