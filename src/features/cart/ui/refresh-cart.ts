import { reconcile, type CartChange, type FreshProduct } from '../reconcile.ts';
import { updateCart } from './cart-store.ts';

/** Applies the shop's current prices and stock, and returns what the shopper must be told. */
export function applyFreshProducts(fresh: readonly FreshProduct[]): CartChange[] {
  let changes: CartChange[] = [];
  updateCart((lines) => {
    const outcome = reconcile(lines, fresh);
    changes = outcome.changes;
    return outcome.lines;
  });
  return changes;
}
