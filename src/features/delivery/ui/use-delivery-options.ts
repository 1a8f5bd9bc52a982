import { useEffect, useState } from 'react';
import { usePageRestored } from '#ui/use-page-restored.ts';
import type { Destination, DeliveryOptions } from '../contracts.ts';
import { fetchDeliveryOptions } from './fetch-options.ts';

const TYPING_PAUSE_MS = 250;

export interface LiveDeliveryOptions {
  /** Stays on screen while the next answer is on its way. */
  options: DeliveryOptions | null;
  status: 'loading' | 'ready' | 'failed';
  reload: () => void;
}

/**
 * Follows a destination as it is typed: the last one decides, whichever answer comes last.
 *
 * @param isNeeded When false, nothing is asked until a reload.
 */
export function useDeliveryOptions(
  destination: Destination,
  isNeeded: boolean,
): LiveDeliveryOptions {
  const { zipCode, neighborhood, city, state } = destination;
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState<{
    question: string;
    options: DeliveryOptions | null;
  } | null>(null);
  const question = JSON.stringify([zipCode, neighborhood, city, state, round]);
  const asks = isNeeded || round > 0;

  useEffect(() => {
    if (!asks) return;
    let isCurrent = true;
    const ask = async () => {
      const options = await fetchDeliveryOptions({ zipCode, neighborhood, city, state }).catch(
        () => null,
      );
      if (isCurrent) setAnswer({ question, options });
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [asks, question, zipCode, neighborhood, city, state]);

  const reload = (): void => setRound((last) => last + 1);
  usePageRestored(() => asks && reload());

  const options = answer?.options ?? null;
  if (!asks) return { options, status: 'ready', reload };
  if (answer?.question !== question) return { options, status: 'loading', reload };
  return { options, status: options ? 'ready' : 'failed', reload };
}
