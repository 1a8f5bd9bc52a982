import { listingTags } from '#server/cache/listing-tags.ts';
import { tags } from '#server/cache/tags.ts';
import { changedFields, type ProductRecord } from '../product-record.ts';

type Field = keyof ProductRecord;

const hiddenFields: readonly Field[] = ['costCents', 'pricing', 'packSize'];
const ownPageFields: readonly Field[] = [
  'description',
  'ncm',
  'coverageSqm',
  'weightKg',
  'quantityPrices',
];
const countedFields: readonly Field[] = ['isActive', 'categoryId', 'subcategoryId'];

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
