import { useCallback, type ReactNode } from 'react';
import { ErrorState } from '#ui/error-state.tsx';
import { Spinner } from '#ui/spinner.tsx';
import { useLoaded } from '#ui/use-loaded.ts';
import { usePageRestored } from '#ui/use-page-restored.ts';
import { leaveIfSignedOut } from './report-failure.ts';

interface OwnDataProps<Value> {
  /** Must be stable. */
  load: () => Promise<Value>;
  children: (value: Value, reload: () => void) => ReactNode;
}

/** Loads something of the customer's, and shows every state but the one in which it is there. */
export function OwnData<Value>({ load, children }: OwnDataProps<Value>): ReactNode {
  const data = useLoaded(
    useCallback(
      () =>
        load().catch((error: unknown) => {
          leaveIfSignedOut(error);
          throw error;
        }),
      [load],
    ),
  );
  usePageRestored(data.reload);

  if (data.status === 'loading') return <Spinner />;
  if (data.status === 'failed') return <ErrorState onRetry={data.reload} />;
  return children(data.value, data.reload);
}
