import { useCallback, useEffect, type ReactNode } from 'react';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import { whereToPay } from './where-to-pay.ts';

/** Where a link that opens in a new tab leads, since a tab cannot be opened after asking the shop. */
export function PayScreen({ orderId }: { orderId: string }): ReactNode {
  const next = useLoaded(useCallback(() => whereToPay(orderId), [orderId]));
  const url = next.status === 'ready' ? next.value : null;
  useEffect(() => {
    if (url) location.replace(url);
  }, [url]);

  return next.status === 'failed' ? <ErrorState onRetry={next.reload} /> : <Spinner />;
}
