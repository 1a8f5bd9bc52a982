import { fetchAhead } from '#ui/fetch-ahead.ts';
import { $cart } from './cart-store.ts';

/**
 * Starts when something is added or, for a stored cart, when the shopper scrolls. Not at any tap,
 * which may be on a link: the scripts would slow that page down, and be cut off when it came.
 */
export function wireFetchAhead(): void {
  const fetchIfFilled = () => $cart.get().length > 0 && fetchAhead();
  $cart.listen(fetchIfFilled);
  addEventListener('scroll', fetchIfFilled);
}
