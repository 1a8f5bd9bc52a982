import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ApiError, messageOf } from '#lib/api.ts';
import { EmptyState } from '../empty-state.tsx';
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
    if (query.error instanceof ApiError && query.error.status === 404)
      return <EmptyState title={query.error.message} />;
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
