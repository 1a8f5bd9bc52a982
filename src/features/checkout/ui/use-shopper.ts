import { useEffect, useState } from 'react';
import { viewerHint } from '#features/auth/ui/viewer-hint.ts';
import { VISITOR, type Shopper } from '../known-details.ts';
import { fetchShopper } from './checkout-api.ts';

const SAME_RETURN_MS = 50;

/** Comes with the page, and is asked again on each return: another tab may have changed it. */
export function useShopper(onOpening: Shopper): Shopper {
  const [shopper, setShopper] = useState(onOpening);

  useEffect(() => {
    let latest: Promise<Shopper> | undefined;
    async function askAgain() {
      const asked = (latest = fetchShopper());
      // With no answer the form stays as it is. Sending the order checks the session in any case.
      const answer = await asked.catch(() => null);
      if (answer && asked === latest) setShopper(answer);
    }
    // Coming back to a tab raises several of these events together.
    let timer: ReturnType<typeof setTimeout>;
    function noteReturn() {
      // Whoever signed out must not stay on screen for as long as the shop takes to answer.
      if (viewerHint() === null) setShopper(VISITOR);
      clearTimeout(timer);
      timer = setTimeout(() => void askAgain(), SAME_RETURN_MS);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pageshow', ({ persisted }) => persisted && noteReturn(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || noteReturn(), {
      signal,
    });
    // A window beside another is never hidden.
    addEventListener('focus', noteReturn, { signal });
    return () => listening.abort();
  }, []);

  return shopper;
}
