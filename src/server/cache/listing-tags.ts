import { products } from '../schema/catalog.ts';
import { tags } from './tags.ts';

/** What decides which lists show a product. */
export const listedColumns = {
  id: products.id,
  familyId: products.familyId,
  categoryId: products.categoryId,
  brandSlug: products.brandSlug,
  isFeatured: products.isFeatured,
  offerEndsAt: products.offerEndsAt,
};

export type Listed = Pick<typeof products.$inferSelect, keyof typeof listedColumns>;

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
