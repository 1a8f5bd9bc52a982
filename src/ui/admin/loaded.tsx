import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { messageOf } from '#lib/api.ts';
import { ErrorState } from '../error-state.tsx';
import { Spinner } from '../spinner.tsx';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. What has loaded stays on screen if a refresh fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data === undefined) {
    if (!query.isError) return <Spinner />;
    return <ErrorState description={messageOf(query.error)} onRetry={query.refetch} />;
  }
  return (
    <div
      aria-busy={query.isPlaceholderData}
      className={clsx(query.isPlaceholderData && 'opacity-60')}
    >
      {children(query.data)}
    </div>
  );
}
