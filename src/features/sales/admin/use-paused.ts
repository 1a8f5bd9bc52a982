import { useEffect, useState } from 'react';

const PAUSE_MS = 150;

/** The text as it was when the typing last paused. A scanner never pauses. */
export function usePaused(text: string): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return paused;
}
