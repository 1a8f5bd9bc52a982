import type { ProductSummary } from './contracts.ts';
import { productIllustration } from './illustrations.ts';
import { shownName } from './shown-name.ts';

type Pictured = Pick<ProductSummary, 'imageUrl' | 'name' | 'displayName' | 'categoryName'>;

/** A card and its button both ask, and choosing a drawing is the dearest part of rendering one. */
const chosen = new WeakMap<Pictured, string>();

export function productImage(product: Pictured): string {
  const image =
    product.imageUrl ??
    chosen.get(product) ??
    productIllustration(shownName(product), product.categoryName);
  chosen.set(product, image);
  return image;
}
