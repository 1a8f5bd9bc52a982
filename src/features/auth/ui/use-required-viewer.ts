import { useEffect } from 'react';
import { useLoaded, type Loading } from '#ui/use-loaded.ts';
import type { Viewer } from '../contracts.ts';
import { loginPath } from '../return-path.ts';
import { fetchViewer } from './auth-api.ts';

/** Replaces this page, so that Back does not come straight here again. */
export function goToLogin(): void {
  location.replace(loginPath(location.pathname + location.search));
}

/** For a screen that needs a login: a visitor is sent to get one, and the screen keeps loading. */
export function useRequiredViewer(): Loading<Viewer> {
  const loading = useLoaded(fetchViewer);
  const isVisitor = loading.status === 'ready' && loading.value === null;
  useEffect(() => {
    if (isVisitor) goToLogin();
  }, [isVisitor]);

  if (loading.status !== 'ready') return loading;
  const { value, reload } = loading;
  return value ? { status: 'ready', value, reload } : { status: 'loading', reload };
}
