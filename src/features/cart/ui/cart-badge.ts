import { formatItemCount, itemCount } from '../cart-lines.ts';
import { $cart } from './cart-store.ts';

const MOST_SHOWN = 999;

/** Keeps the header's count in step with the cart, in every tab. */
export function wireCartBadge(): void {
  $cart.subscribe((lines) => {
    const count = itemCount(lines);
    const shown = count > MOST_SHOWN ? `${MOST_SHOWN}+` : String(count || '');
    document.getElementById('cart-count')?.replaceChildren(shown);
    document
      .getElementById('cart-count-spoken')
      ?.replaceChildren(count ? formatItemCount(count) : '');
  });
}
