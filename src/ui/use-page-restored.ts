import { useEffect, useEffectEvent } from 'react';

/** Back can bring a page out of the browser's cache exactly as it was left, mid-redirect included. */
export function usePageRestored(onRestored: () => void): void {
  const handle = useEffectEvent(({ persisted }: PageTransitionEvent) => {
    if (persisted) onRestored();
  });
  useEffect(() => {
    addEventListener('pageshow', handle);
    return () => removeEventListener('pageshow', handle);
  }, []);
}
