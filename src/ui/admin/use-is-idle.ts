import { useEffect, useState } from 'react';

const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'focus'];

/** True once nobody has touched the page for so long, and until somebody does. */
export function useIsIdle(afterMs: number): boolean {
  const [isIdle, setIsIdle] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const startWaiting = () => setTimeout(() => setIsIdle(true), afterMs);
    let timer = startWaiting();
    function wake(): void {
      clearTimeout(timer);
      timer = startWaiting();
      setIsIdle(false);
    }
    for (const sign of SIGNS_OF_LIFE) {
      addEventListener(sign, wake, { capture: true, passive: true, signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [afterMs]);
  return isIdle;
}
