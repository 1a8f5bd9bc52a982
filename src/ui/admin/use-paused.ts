import { useEffect, useState } from 'react';

const PAUSE_MS = 300;
/** For the counter, where a customer is waiting. A scanner never pauses even this long. */
export const SHORT_PAUSE_MS = 150;

/** The text as it stood when the typing last paused. */
export function usePaused(text: string, pauseMs = PAUSE_MS): string {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setPaused(text), pauseMs);
    return () => clearTimeout(timer);
  }, [text, pauseMs]);
  return paused;
}
