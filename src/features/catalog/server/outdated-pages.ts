import { tags } from '#server/cache/tags.ts';
import { changedFields, type ProductRecord } from '../product-record.ts';

type Listed = Pick<ProductRecord, 'id' | 'categoryId' | 'brandSlug' | 'isFeatured' | 'offerEndsAt'>;
type Field = keyof ProductRecord;

const hiddenFields: readonly Field[] = ['costCents', 'pricing'];
const ownPageFields: readonly Field[] = ['description', 'ncm', 'coverageSqm'];
const countedFields: readonly Field[] = ['isActive', 'categoryId', 'subcategoryId'];

/** Every page that shows this product's card. */
export function listingTags(product: Listed): string[] {
  return [
    tags.card(product.id),
    tags.allProducts,
    ...(product.categoryId ? [tags.category(product.categoryId)] : []),
    ...(product.brandSlug ? [tags.brand(product.brandSlug)] : []),
    ...(product.isFeatured || product.offerEndsAt ? [tags.featured] : []),
  ];
}

export function tagsOutdatedBy(before: ProductRecord | null, after: ProductRecord): string[] {
  if (!before) return [tags.product(after.id), tags.categoryCounts, ...listingTags(after)];

  const shown = changedFields(before, after).filter((field) => !hiddenFields.includes(field));
  if (shown.length === 0) return [];

  const outdated = [tags.product(after.id)];
  if (shown.some((field) => !ownPageFields.includes(field))) {
    outdated.push(...listingTags(before), ...listingTags(after));
  }
  if (shown.some((field) => countedFields.includes(field))) outdated.push(tags.categoryCounts);
  return outdated;
}
