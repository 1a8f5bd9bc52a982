import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { usePageRestored } from '#ui/use-page-restored.ts';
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
 * It is mounted at each opening, and so asks for the prices of that moment.
 */
export function CartMenu({ hasPreview, children }: CartMenuProps): ReactNode {
  const lines = useSyncExternalStore(
    watchCart,
    () => $cart.get(),
    () => NO_LINES,
  );
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const followAttention = () => setOpen(menu.current?.matches(':hover, :focus-within') ?? false);
  // The hover or focus came before this code did.
  useEffect(followAttention, []);
  usePageRestored(() => setOpen(false));

  useEffect(() => {
    const dismissOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && setOpen(false);
    document.addEventListener('keydown', dismissOnEscape);
    return () => document.removeEventListener('keydown', dismissOnEscape);
  }, []);

  return (
    <div
      ref={menu}
      className="group relative"
      onPointerEnter={() => setOpen(true)}
      onFocus={() => setOpen(true)}
      onPointerLeave={followAttention}
      onBlur={followAttention}
    >
      {children}
      {hasPreview && lines.length > 0 && isOpen && (
        <div className="absolute top-full right-0 z-10 hidden pt-2 md:group-hover:block md:group-has-focus-visible:block">
          <CartPreview lines={lines} />
        </div>
      )}
    </div>
  );
}
