import { useEffect, useState } from 'react';
import { usePageRestored } from '#ui/use-page-restored.ts';
import type { Destination, Offers } from '../contracts.ts';
import { fetchOffers } from './fetch-options.ts';

const TYPING_PAUSE_MS = 250;

export interface LiveOffers {
  /** Stays on screen while the next answer is on its way. */
  offers: Offers | null;
  status: 'loading' | 'ready' | 'failed';
  reload: () => void;
}

/**
 * Follows a destination as it is typed: the last one decides, whichever answer comes last.
 *
 * @param isNeeded When false, nothing is asked until a reload.
 */
export function useOffers(destination: Destination, isNeeded: boolean): LiveOffers {
  const { zipCode, neighborhood, city, state } = destination;
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{ question: string; offers: Offers | null } | null>(null);
  const question = JSON.stringify([zipCode, neighborhood, city, state, round]);
  const asks = isNeeded || round > 0;

  useEffect(() => {
    if (!asks) return;
    let isCurrent = true;
    const ask = async () => {
      const offers = await fetchOffers({ zipCode, neighborhood, city, state }).catch(() => null);
      if (isCurrent) setAnswer({ question, offers });
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [asks, question, zipCode, neighborhood, city, state]);

  const reload = (): void => setRound((last) => last + 1);
  usePageRestored(() => asks && reload());

  const offers = answer?.offers ?? null;
  if (!asks) return { offers, status: 'ready', reload };
  if (answer?.question !== question) return { offers, status: 'loading', reload };
  return { offers, status: offers ? 'ready' : 'failed', reload };
}
