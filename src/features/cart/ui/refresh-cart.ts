import { atom } from 'nanostores';
import { readStored, writeStored } from '#ui/browser-storage.ts';
import { readNotices, type Notice } from '../notices.ts';
import { reconcile, withLaterChanges, type CartChange, type FreshProduct } from '../reconcile.ts';
import { $cart, updateCart } from './cart-store.ts';

const STORAGE_KEY = 'cart_notices';

/** Stored like the cart itself: whichever tab changed it, every tab says so. */
export const $notices = atom<readonly Notice[]>([]);

function load(): void {
  $notices.set(readNotices(readStored('localStorage', STORAGE_KEY), Date.now()));
}

function keep(notices: readonly Notice[]): void {
  writeStored('localStorage', STORAGE_KEY, notices.length > 0 ? notices : null);
  $notices.set(notices);
}

export function dismissNotices(): void {
  keep([]);
}

/** Applies the shop's current prices and stock, and announces what that changed. */
export function applyFreshProducts(fresh: readonly FreshProduct[]): CartChange[] {
  let changes: CartChange[] = [];
  updateCart((lines) => {
    const outcome = reconcile(lines, fresh);
    changes = outcome.changes;
    return outcome.lines;
  });
  const notices = changes.map((change) => ({
    ...change,
    isRemoval: !$cart.get().some(({ id }) => id === change.id),
    madeAt: Date.now(),
  }));
  if (notices.length > 0) keep(withLaterChanges($notices.get(), notices));
  return changes;
}

if (typeof window !== 'undefined') {
  load();
  addEventListener('storage', ({ key }) => {
    if (key === STORAGE_KEY) load();
  });
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) load();
  });
}
