import { atom } from 'nanostores';
import { readStored, writeStored } from '#ui/browser-storage.ts';
import {
  firstQuantity,
  withProduct,
  withQuantity,
  type CartLine,
  type CartProduct,
} from '../cart-lines.ts';
import { fromStoredCart, toStoredCart } from '../stored-cart.ts';

const STORAGE_KEY = 'cart';

/** Always empty on the server: an island shows it only once hydrated. */
export const $cart = atom<readonly CartLine[]>([]);

/** False once a write has failed, after which this tab's memory is the only good copy. */
let storageWorks = true;

/** Whether the next page will find this cart. */
export function isCartKept(): boolean {
  return storageWorks;
}

function load(): void {
  if (storageWorks) $cart.set(fromStoredCart(readStored('localStorage', STORAGE_KEY)));
}

/** Reads first, so a tab that slept through a `storage` event cannot undo another tab's change. */
export function updateCart(change: (lines: readonly CartLine[]) => CartLine[]): void {
  load();
  const lines = change($cart.get());
  storageWorks = writeStored('localStorage', STORAGE_KEY, toStoredCart(lines));
  $cart.set(lines);
}

export function addToCart(product: CartProduct, quantity = firstQuantity(product)): void {
  updateCart((lines) => withProduct(lines, product, quantity));
}

/** Zero or less removes the line. */
export function setQuantity(id: string, quantity: number): void {
  updateCart((lines) => withQuantity(lines, id, quantity));
}

if (typeof window !== 'undefined') {
  load();
  addEventListener('storage', ({ key }) => {
    if (key === STORAGE_KEY || key === null) load();
  });
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) load();
  });
}
