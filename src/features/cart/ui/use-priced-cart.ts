import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { messageOf } from '#lib/api.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import type { CartPriceRequest, PricedCart } from '../contracts.ts';
import type { CartChange } from '../reconcile.ts';
import {
  cartCheck,
  hasAnythingToPrice,
  requestedProductId,
  takeIn,
  type CartAnswer,
  type FetchHeldLines,
} from './check-cart.ts';
import { $notices } from './refresh-cart.ts';

interface Pricing {
  /** The cart is an unpaid order, whose prices are frozen, so its lines are left as they are. */
  isFrozen: boolean;
  fetchHeld: FetchHeldLines;
  /** Told of changes made to the cart while this screen is open, by any tab. */
  onChanges?: (changes: CartChange[]) => void;
  /** How long to wait for the next keystroke. The first question never waits. */
  typingPauseMs?: number;
}

export interface LivePrice {
  /** The last answer, which is about the cart as it is now only when `status` is `ready`. */
  priced: PricedCart | null;
  pricedFor: CartPriceRequest | null;
  status: 'loading' | 'ready' | 'failed';
  failure: string | null;
  stockById: ReadonlyMap<string, number | null>;
  reload: () => void;
}

interface Outcome extends Omit<LivePrice, 'status' | 'reload'> {
  question: string | null;
}

const unasked: Outcome = {
  question: null,
  priced: null,
  pricedFor: null,
  failure: null,
  stockById: new Map(),
};

/** Follows a cart and its destination: the last question decides, whichever answer comes last. */
export function usePricedCart(request: CartPriceRequest, pricing: Pricing): LivePrice {
  const { isFrozen, fetchHeld, onChanges, typingPauseMs = 0 } = pricing;
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState(unasked);
  const question = JSON.stringify([request, isFrozen, round]);

  function accept(answer: CartAnswer) {
    const isAdding = requestedProductId() !== null;
    const { stockById } = isFrozen && !isAdding ? unasked : takeIn(answer);
    setOutcome({ question, priced: answer.priced, pricedFor: request, failure: null, stockById });
  }

  // On a slow phone the answer often comes before React has drawn, and the first frame can show it.
  const acceptIfArrived = useEffectEvent(() => {
    const early = cartCheck.peek(request, fetchHeld);
    if (early) accept(early);
  });
  // oxlint-disable-next-line react/set-state-in-effect -- the second render is meant to beat the paint
  useLayoutEffect(() => acceptIfArrived(), []);

  const ask = useEffectEvent(async (isCurrent: () => boolean) => {
    if (!hasAnythingToPrice(request)) return;
    try {
      const answer = await cartCheck.ask(request, fetchHeld);
      if (isCurrent()) accept(answer);
    } catch (error) {
      if (isCurrent()) setOutcome((last) => ({ ...last, question, failure: messageOf(error) }));
    }
  });
  const pauseMs = useEffectEvent(() => (outcome === unasked ? 0 : typingPauseMs));

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => void ask(() => isCurrent), pauseMs());
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [question]);

  const tell = useEffectEvent((changes: CartChange[]) => {
    if (changes.length > 0) onChanges?.(changes);
  });
  useEffect(() => $notices.listen((notices) => tell([...notices])), []);

  const reload = (): void => setRound((last) => last + 1);
  usePageRestored(reload);
  const retryIfFailed = useEffectEvent(() => outcome.failure && reload());
  useEffect(() => {
    addEventListener('online', retryIfFailed);
    return () => removeEventListener('online', retryIfFailed);
  }, []);

  const { question: answered, ...last } = outcome;
  if (answered !== question) return { ...last, failure: null, status: 'loading', reload };
  return { ...last, status: last.failure ? 'failed' : 'ready', reload };
}
