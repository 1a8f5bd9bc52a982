import { useCallback, useEffect, useState } from 'react';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { openCart, requestedProductId, type FetchHeldLines, type OpenedCart } from './open-cart.ts';

interface Opening extends OpenedCart {
  status: 'loading' | 'fresh' | 'failed';
}

/** Refreshes the cart when the screen opens, and again when Back brings it out of the browser's cache. */
export function useOpenedCart(
  isOrdered: boolean,
  fetchHeld: FetchHeldLines,
): Opening & { retry: () => void } {
  const [opening, setOpening] = useState<Opening>({
    status: 'loading',
    changes: [],
    stockById: new Map(),
  });

  const refresh = useCallback(() => {
    openCart(fetchHeld).then(
      (opened) => setOpening({ status: 'fresh', ...opened }),
      () => setOpening((last) => ({ ...last, status: 'failed' })),
    );
  }, [fetchHeld]);

  useEffect(() => {
    if (!isOrdered || requestedProductId()) refresh();
  }, [isOrdered, refresh]);
  usePageRestored(() => !isOrdered && refresh());

  function retry() {
    setOpening((last) => ({ ...last, status: 'loading' }));
    refresh();
  }

  return { ...opening, retry };
}
