import type { ProductSummary } from './contracts.ts';
import { productIllustration } from './illustrations.ts';

type Pictured = Pick<ProductSummary, 'imageUrl' | 'name' | 'categoryName'>;

/** A card and its button both ask, and choosing a drawing is the dearest part of rendering one. */
const chosen = new WeakMap<Pictured, string>();

export function productImage(product: Pictured): string {
  const image =
    product.imageUrl ??
    chosen.get(product) ??
    productIllustration(product.name, product.categoryName);
  chosen.set(product, image);
  return image;
}
