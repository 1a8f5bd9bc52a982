import type { AstroGlobal } from 'astro';
import type { ProductDetail } from '#features/catalog/contracts.ts';
import { cardsValidUntil } from '#features/catalog/families/family-card.ts';
import { RELATED_COUNT, type Relatives } from '#features/catalog/server/relatives.ts';
import { cachePage } from '#server/cache/cache-page.ts';
import { tags } from '#server/cache/tags.ts';

/** Caches a product's page under the tags of every product that it shows. */
export function cacheProduct(
  astro: Pick<AstroGlobal, 'cache' | 'response'>,
  product: ProductDetail,
  { familyId, members, related }: Relatives,
): void {
  // While the shelf has room, any new product of the category belongs on it.
  const shelfTags =
    product.categoryId && related.length < RELATED_COUNT
      ? [tags.category(product.categoryId)]
      : related.map((card) => (card.familyId ? tags.family(card.familyId) : tags.card(card.id)));
  const familyTags = familyId ? [tags.family(familyId)] : [];
  cachePage(astro, {
    tags: [tags.product(product.id), tags.categories, tags.delivery, ...familyTags, ...shelfTags],
    until: cardsValidUntil([product, ...members, ...related]),
  });
}
