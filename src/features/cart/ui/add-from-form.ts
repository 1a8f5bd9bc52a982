import { formatMeasure } from '#lib/measure.ts';
import { addQuantities } from '#lib/quantity.ts';
import { toast } from '#ui/toast.ts';
import { isInUnit, type CartProduct } from '../cart-lines.ts';
import { $cart, addToCart, isCartKept } from './cart-store.ts';

export interface FormProduct extends CartProduct {
  stock: number | null;
}

/** The product that the server wrote on a form. */
export function productOn(form: HTMLFormElement): FormProduct {
  return JSON.parse(form.dataset.product ?? '') as FormProduct;
}

/** Nothing, if the cart has it in another unit. */
export function quantityInCart({ id, unit }: CartProduct): number {
  return $cart.get().find((line) => line.id === id && isInUnit(line, unit))?.quantity ?? 0;
}

export function shortageOf(
  { stock, unit }: FormProduct,
  inCart: number,
  added: number,
): string | null {
  if (stock === null || addQuantities(inCart, added) <= stock) return null;
  return `Temos apenas ${formatMeasure(stock, unit)} em estoque, e seu carrinho já tem ${formatMeasure(inCart, unit)}.`;
}

export function reportAdded({ name, minimum, unit }: CartProduct): void {
  if (!isCartKept()) {
    const description = 'Permita cookies e dados deste site no navegador, ou libere espaço.';
    toast({ title: 'Seu carrinho não pôde ser guardado', description, variant: 'destructive' });
    return;
  }
  const atLeast = minimum ? ` Quantidade mínima: ${formatMeasure(minimum, unit)}.` : '';
  toast({
    title: 'Produto adicionado!',
    description: `${name} foi adicionado ao carrinho.${atLeast}`,
  });
}

export function reportNotAdded(description: string): void {
  toast({ title: 'Produto não adicionado', description, variant: 'destructive' });
}

/** Adds the product and says so, or returns why it cannot. */
export function addFromForm(product: FormProduct, quantity: number): string | null {
  const shortage = shortageOf(product, quantityInCart(product), quantity);
  if (shortage) return shortage;
  const { stock: _stock, ...added } = product;
  addToCart(added, quantity);
  reportAdded(added);
  return null;
}
