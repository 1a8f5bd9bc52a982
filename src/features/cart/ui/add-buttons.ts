import { addQuantities } from '#lib/quantity.ts';
import { firstQuantity, tapQuantity } from '../cart-lines.ts';
import {
  productOn,
  quantityInCart,
  reportAdded,
  reportNotAdded,
  shortageOf,
} from './add-from-form.ts';
import { addToCart, setQuantity } from './cart-store.ts';

const PATIENCE_MS = 2000;

/** Null when the shop does not say in time. The cart page checks again in any case. */
async function stockOf(id: string): Promise<number | null> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`/api/catalog/lookup?ids=${id}`, { signal });
    const [product] = ((await response.json()) as { items: { stock: number | null }[] }).items;
    return product ? product.stock : 0;
  } catch {
    return null;
  }
}

/** Adds at once, so that leaving the page loses no tap, and takes it back if the stock falls short. */
async function addFromCard(form: HTMLFormElement): Promise<void> {
  const { stock: _stock, ...product } = productOn(form);
  const inCart = quantityInCart(product);
  const quantity = inCart ? tapQuantity(product.step) : firstQuantity(product);
  addToCart(product, quantity);

  const stock = 'counted' in form.dataset ? await stockOf(product.id) : null;
  const shortage = shortageOf({ ...product, stock }, inCart, quantity);
  if (!shortage) return reportAdded(product);
  setQuantity(product.id, addQuantities(quantityInCart(product), -quantity));
  reportNotAdded(stock ? shortage : 'Este produto esgotou.');
}

/**
 * Adds without leaving the list. Each button is also a real form, so a tap that comes before this
 * script is not lost: it opens the cart, which adds the product named in its address.
 */
export function wireAddButtons(): void {
  document.addEventListener('submit', (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !form.dataset.product) return;
    if (form.elements.namedItem('quantidade')) return;
    event.preventDefault();
    void addFromCard(form);
  });
}
