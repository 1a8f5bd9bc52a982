import { formatMeasure } from '#lib/measure.ts';
import { addQuantities } from '#lib/quantity.ts';
import { toast } from '#ui/toast.ts';
import type { CartProduct } from '../cart-lines.ts';
import { $cart, addToCart } from './cart-store.ts';

export interface FormProduct extends CartProduct {
  stock: number | null;
}

/** The product that the server wrote on a form. */
export function productOn(form: HTMLFormElement): FormProduct {
  return JSON.parse(form.dataset.product ?? '') as FormProduct;
}

/** Adds the product and says so, or returns why it cannot. */
export function addFromForm({ stock, ...product }: FormProduct, quantity: number): string | null {
  const inCart = $cart.get().find(({ id }) => id === product.id)?.quantity ?? 0;
  if (stock !== null && addQuantities(inCart, quantity) > stock) {
    const { unit } = product;
    return `Temos apenas ${formatMeasure(stock, unit)} em estoque, e seu carrinho já tem ${formatMeasure(inCart, unit)}.`;
  }
  addToCart(product, quantity);
  const atLeast = product.minimum
    ? ` Quantidade mínima: ${formatMeasure(product.minimum, product.unit)}.`
    : '';
  toast({
    title: 'Produto adicionado!',
    description: `${product.name} foi adicionado ao carrinho.${atLeast}`,
  });
  return null;
}
