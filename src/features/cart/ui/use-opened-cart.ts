import { useCallback, useEffect, useState } from 'react';
import { openCart, type OpenedCart } from './open-cart.ts';

interface Opening extends OpenedCart {
  status: 'loading' | 'fresh' | 'failed';
}

/** Refreshes the cart when the screen opens, and again when Back brings it out of the browser's cache. */
export function useOpenedCart(): Opening & { retry: () => void } {
  const [opening, setOpening] = useState<Opening>({
    status: 'loading',
    changes: [],
    stockById: new Map(),
  });

  const refresh = useCallback(() => {
    openCart().then(
      (opened) => setOpening({ status: 'fresh', ...opened }),
      () => setOpening((last) => ({ ...last, status: 'failed' })),
    );
  }, []);

  useEffect(() => {
    const refreshIfRestored = ({ persisted }: PageTransitionEvent) => {
      if (persisted) refresh();
    };
    refresh();
    addEventListener('pageshow', refreshIfRestored);
    return () => removeEventListener('pageshow', refreshIfRestored);
  }, [refresh]);

  function retry() {
    setOpening((last) => ({ ...last, status: 'loading' }));
    refresh();
  }

  return { ...opening, retry };
}
