import type { products } from '../schema/catalog.ts';
import { tags } from './tags.ts';

type Listed = Pick<
  typeof products.$inferSelect,
  'id' | 'familyId' | 'categoryId' | 'brandSlug' | 'isFeatured' | 'offerEndsAt'
>;

/** Every page that shows this product's card, or its family's. */
export function listingTags(product: Listed): string[] {
  return [
    tags.card(product.id),
    ...(product.familyId ? [tags.family(product.familyId)] : []),
    tags.allProducts,
    ...(product.categoryId ? [tags.category(product.categoryId)] : []),
    ...(product.brandSlug ? [tags.brand(product.brandSlug)] : []),
    ...(product.isFeatured || product.offerEndsAt ? [tags.featured] : []),
  ];
}
