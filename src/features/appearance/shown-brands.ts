import { startingBrands } from '#features/catalog/brands.ts';
import { brandsIn } from '#features/settings/setting-lists.ts';
import { slugify } from '#lib/text.ts';
import type { Brand } from './contracts.ts';

/** The catalogue's largest brands, as many as a new shop starts with. */
export function proposedBrands(sold: readonly Brand[]): Brand[] {
  return sold.slice(0, startingBrands.length);
}

/**
 * The listed brands that have products. Until the owner edits the list, the catalogue's largest
 * take the places of those that have none.
 */
export function shownBrands(list: string, sold: readonly Brand[]): Brand[] {
  const listed = brandsIn(list).flatMap((name) => {
    const brand = sold.find(({ slug }) => slug === slugify(name));
    return brand ? { ...brand, name } : [];
  });
  const isUnedited = list === startingBrands.join('\n');
  const distinct = [...listed, ...(isUnedited ? proposedBrands(sold) : [])].filter(
    (brand, index, all) => all.findIndex(({ slug }) => slug === brand.slug) === index,
  );
  return isUnedited ? proposedBrands(distinct) : distinct;
}
