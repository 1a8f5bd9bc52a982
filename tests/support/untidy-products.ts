import type { ProductChanges } from '#features/catalog/product-changes.ts';
import type { ListedProduct } from '#features/tidy/proposals/proposal.ts';

/** As if imported from a file with no column for category, brand or family. The id is the index. */
export function untidy(products: readonly ProductChanges[]): ListedProduct[] {
  return products.map(({ reference, name = reference, ncm, unit }, at) => ({
    id: String(at),
    name,
    displayName: null,
    ncm: ncm ?? null,
    unit: unit ?? 'un',
    brand: null,
    categoryId: null,
    subcategoryId: null,
    familyId: null,
  }));
}

/** In capitals and with no accents, as an ERP keeps it. */
export function inCapitals(product: ProductChanges): ProductChanges {
  const name = product.name?.normalize('NFD').replace(/\p{Diacritic}/gu, '');
  return { ...product, name: name?.toUpperCase() };
}
