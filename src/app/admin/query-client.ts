import { MutationCache, notifyManager, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError } from '#lib/api.ts';

function leaveIfLockedOut(error: unknown): void {
  if (!(error instanceof ApiError)) return;
  if (error.code === 'UNAUTHENTICATED') {
    const from = location.pathname + location.search;
    location.assign(`/auth/login?${new URLSearchParams({ from })}`);
  }
  if (error.code === 'FORBIDDEN') location.assign('/');
}

/** A refusal will be the same the second time; a dropped connection may not. */
function isWorthRetrying(failures: number, error: unknown): boolean {
  return failures < 1 && error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

export function createQueryClient(): QueryClient {
  // By default a button learns from a timer that it is busy, after the second half of a double click.
  notifyManager.setScheduler(queueMicrotask);
  return new QueryClient({
    queryCache: new QueryCache({ onError: leaveIfLockedOut }),
    mutationCache: new MutationCache({ onError: leaveIfLockedOut }),
    // Offline, a request fails and says so, rather than waiting to be sent at some later moment.
    defaultOptions: {
      queries: { retry: isWorthRetrying, networkMode: 'always', refetchOnReconnect: true },
      mutations: { networkMode: 'always' },
    },
  });
}
