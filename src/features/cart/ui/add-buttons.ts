import { firstQuantity, tapQuantity } from '../cart-lines.ts';
import { addFromForm, productOn } from './add-from-form.ts';
import { $cart } from './cart-store.ts';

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
    const product = productOn(form);
    const isInCart = $cart.get().some(({ id }) => id === product.id);
    addFromForm(product, isInCart ? tapQuantity(product.step) : firstQuantity(product));
  });
}
