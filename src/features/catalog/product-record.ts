import { decidePrice, type Price } from '#features/pricing/decide-price.ts';
import type { MarginTiers } from '#features/pricing/margin-tiers.ts';
import { searchTextOf } from '#features/search/search-document.ts';
import { isSameValue } from '#lib/edits.ts';
import { fold, slugify } from '#lib/text.ts';
import { canonicalUnit, DEFAULT_UNIT } from '#lib/units.ts';
import type { CategoryTree, Filing } from './category-tree.ts';
import { decideDisplayName } from './decide-display-name.ts';
import type { ProductChanges } from './product-changes.ts';
import { photosOf } from './product-photos.ts';
import { shownName } from './shown-name.ts';
import { decideUnitTerms, type UnitTerms } from './unit-terms.ts';

/** A product as stored, cost included: never send one to a shopper. */
export interface ProductRecord extends Price, Filing, UnitTerms {
  id: string;
  reference: string;
  name: string;
  displayName: string | null;
  description: string | null;
  familyId: string | null;
  brand: string | null;
  brandSlug: string | null;
  unit: string;
  imageUrl: string | null;
  morePhotos: string[];
  ncm: string | null;
  barcode: string | null;
  isFeatured: boolean;
  isActive: boolean;
  sortName: string;
  searchText: string;
}

export interface CatalogRules {
  tiers: MarginTiers;
  categories: CategoryTree;
}

/** The given value, blank counting as none; or the stored one when none was given. */
function optionalText(given: string | null | undefined, stored?: string | null): string | null {
  return given === undefined ? (stored ?? null) : given?.trim() || null;
}

/** The product after the changes, with everything that is derived from them. */
export function applyChanges(
  stored: ProductRecord | null,
  changes: ProductChanges,
  { tiers, categories }: CatalogRules,
): ProductRecord {
  const reference = changes.correctedReference ?? changes.reference;
  const givenName = changes.name?.trim() || undefined;
  const name = givenName ?? stored?.name ?? reference;
  const displayName = decideDisplayName(stored, name, changes.displayName);
  const unit = changes.unit ? canonicalUnit(changes.unit) : (stored?.unit ?? DEFAULT_UNIT);
  const brand = optionalText(changes.brand, stored?.brand);
  // With the main photo gone, the next one takes its place.
  const [imageUrl = null, ...morePhotos] = photosOf({
    imageUrl: optionalText(changes.imageUrl, stored?.imageUrl),
    morePhotos: changes.morePhotos ?? stored?.morePhotos ?? [],
  });
  const barcode = optionalText(changes.barcode, stored?.barcode);

  return {
    id: stored?.id ?? crypto.randomUUID(),
    reference,
    name,
    displayName,
    description: optionalText(changes.description, stored?.description),
    ...(changes.filing ?? categories.file(changes.categoryPath, stored)),
    familyId: optionalText(changes.familyId, stored?.familyId),
    brand,
    brandSlug: (brand && slugify(brand)) || null,
    unit,
    ...decideUnitTerms(stored, changes, unit),
    ...decidePrice(stored, changes, tiers),
    imageUrl,
    morePhotos,
    ncm: optionalText(changes.ncm, stored?.ncm),
    barcode,
    isFeatured: changes.isFeatured ?? stored?.isFeatured ?? false,
    // A new product with no name has nothing to show a shopper yet.
    isActive: changes.isActive ?? stored?.isActive ?? givenName !== undefined,
    sortName: fold(shownName({ name, displayName })),
    searchText: searchTextOf({ name, displayName, reference, brand, barcode }),
  };
}

export function changedFields(
  before: ProductRecord,
  after: ProductRecord,
): (keyof ProductRecord)[] {
  const fields = Object.keys(after) as (keyof ProductRecord)[];
  return fields.filter((field) => !isSameValue(before[field], after[field]));
}
