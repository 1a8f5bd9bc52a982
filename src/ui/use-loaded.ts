import { useCallback, useEffect, useState } from 'react';

type Outcome<Value> =
  | { status: 'loading' }
  | { status: 'ready'; value: Value }
  | { status: 'failed'; error: unknown };

export type Loading<Value> = Outcome<Value> & { reload: () => void };

/**
 * One request for a storefront island, which cannot afford a query library. A reload keeps the
 * last value on screen until the new one arrives, and also if none does.
 *
 * @param load Must be stable: declared outside the component, or wrapped in `useCallback`.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Loading<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({ status: 'loading' });
  const [round, setRound] = useState(0);

  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setOutcome({ status: 'ready', value }),
      (error: unknown) =>
        isCurrent &&
        setOutcome((last) => (last.status === 'ready' ? last : { status: 'failed', error })),
    );
    return () => {
      isCurrent = false;
    };
  }, [load, round]);

  const reload = useCallback(() => {
    setOutcome((last) => (last.status === 'failed' ? { status: 'loading' } : last));
    setRound((last) => last + 1);
  }, []);
  return { ...outcome, reload };
}
