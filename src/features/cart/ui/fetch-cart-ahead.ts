import { fetchAhead } from '#ui/fetch-ahead.ts';
import { PAGES_AHEAD } from '#ui/pages-ahead.ts';
import { prefetchPage } from '#ui/prefetch-page.ts';
import { $cart } from './cart-store.ts';

/**
 * The cart's page is small, and is fetched as soon as the cart holds something. Its scripts wait
 * until something is added or, for a stored cart, until the shopper scrolls. Not for any tap, which
 * may be on a link: the scripts would slow that page down, and be cut off when it came.
 */
export function wireFetchAhead(): void {
  let needsPage = !PAGES_AHEAD.some((path) => path === location.pathname);
  $cart.subscribe((lines) => {
    if (lines.length === 0 || !needsPage) return;
    needsPage = false;
    prefetchPage('/carrinho');
  });
  const fetchIfFilled = () => $cart.get().length > 0 && fetchAhead();
  // After the frame that says "added", and so after the page, which must not queue behind them.
  $cart.listen(() => requestAnimationFrame(() => setTimeout(fetchIfFilled)));
  addEventListener('scroll', fetchIfFilled);
}
