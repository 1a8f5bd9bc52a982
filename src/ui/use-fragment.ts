import { useSyncExternalStore } from 'react';

function onFragmentChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** What follows the `#`. A second link opened in the same tab changes only that, and loads no page. */
export function useFragment(): string {
  return useSyncExternalStore(onFragmentChange, () => location.hash.slice(1));
}
