import { shownName } from '#features/catalog/shown-name.ts';
import type { ProductSummary } from '#features/catalog/contracts.ts';
import { productImage } from '#features/catalog/product-image.ts';
import { smallestQuantity } from '#lib/quantity.ts';
import type { FreshProduct } from './reconcile.ts';

/** A catalogue product in the cart's terms. */
export function cartProductOf(product: ProductSummary): Required<FreshProduct> {
  return {
    id: product.id,
    name: shownName(product),
    reference: product.reference,
    unitPriceCents: product.priceCents,
    image: productImage(product),
    unit: product.unit,
    step: product.quantityStep,
    minimum:
      product.minimumQuantity && smallestQuantity(product.quantityStep, product.minimumQuantity),
    stock: product.stock,
  };
}
