import type { ProductSummary } from './contracts.ts';
import { productIllustration } from './illustrations.ts';

export function productImage({
  imageUrl,
  name,
  categoryName,
}: Pick<ProductSummary, 'imageUrl' | 'name' | 'categoryName'>): string {
  return imageUrl ?? productIllustration(name, categoryName);
}
