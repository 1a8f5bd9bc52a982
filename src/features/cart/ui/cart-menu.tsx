import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { CartLine } from '../cart-lines.ts';
import { CartPreview } from './cart-preview.tsx';
import { $cart } from './cart-store.ts';

const NO_LINES: readonly CartLine[] = [];
const watchCart = (onChange: () => void) => $cart.listen(onChange);

interface CartMenuProps {
  hasPreview: boolean;
  children: ReactNode;
}

/**
 * Hangs a preview under the header's cart link, which arrives as `children` and works unhydrated.
 * CSS decides when it shows, because the hover or focus came before this code did.
 */
export function CartMenu({ hasPreview, children }: CartMenuProps): ReactNode {
  const lines = useSyncExternalStore(
    watchCart,
    () => $cart.get(),
    () => NO_LINES,
  );
  const [isDismissed, setDismissed] = useState(false);

  useEffect(() => {
    const dismissOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && setDismissed(true);
    document.addEventListener('keydown', dismissOnEscape);
    return () => document.removeEventListener('keydown', dismissOnEscape);
  }, []);

  return (
    <div
      className="group relative"
      onPointerEnter={() => setDismissed(false)}
      onFocus={() => setDismissed(false)}
    >
      {children}
      {hasPreview && lines.length > 0 && !isDismissed && (
        <div className="absolute top-full right-0 z-10 hidden pt-2 md:group-hover:block md:group-has-focus-visible:block">
          <CartPreview lines={lines} />
        </div>
      )}
    </div>
  );
}
