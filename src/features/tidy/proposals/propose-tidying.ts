import { proposeBrands } from './brands/propose-brands.ts';
import { proposeFamilies } from './families/propose-families.ts';
import { findShelf } from './filing/find-shelf.ts';
import { proposeCategories } from './filing/propose-categories.ts';
import { proposeNames, shortFormOf } from './names/propose-names.ts';
import type { ListedProduct, ProposalGroup, Proposals, TidyContext } from './proposal.ts';
import { readProduct } from './read-product.ts';

function inReviewOrder<Group extends ProposalGroup>(groups: Group[]): Group[] {
  return groups.sort(
    (first, second) =>
      Number(first.isSure) - Number(second.isSure) ||
      second.members.length - first.members.length ||
      (first.key < second.key ? -1 : 1),
  );
}

/** What could be tidied. Nothing that a product already has is proposed again. */
export function proposeTidying(listed: readonly ListedProduct[], context: TidyContext): Proposals {
  const spellings = new Map(
    Object.entries(context.spellings ?? {}).map(([written, word]) => [
      shortFormOf(written),
      word.trim(),
    ]),
  );
  const products = listed
    .map((product) => readProduct(product, spellings))
    .map((product) => ({ ...product, shelved: findShelf(product) }));

  const brands = proposeBrands(products);
  // A new row must look like its family's members, which were given their brand last time.
  const brandById = new Map(
    brands
      .filter(({ isSure }) => isSure)
      .flatMap(({ brand, members }) => members.map(({ productId }) => [productId, brand] as const)),
  );
  const branded = products.map((product) => ({
    ...product,
    brand: product.brand ?? brandById.get(product.id) ?? null,
  }));

  return {
    names: inReviewOrder(proposeNames(products, spellings)),
    categories: inReviewOrder(proposeCategories(products, context.categories)),
    brands: inReviewOrder(brands),
    families: inReviewOrder(proposeFamilies(branded, context.families)),
  };
}
