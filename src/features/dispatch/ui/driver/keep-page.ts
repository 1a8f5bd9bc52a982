import { DRIVER_PAGE } from '../../driver-link.ts';

/**
 * Lets the page open again with no signal, as it must after a cheap phone drops it to run Waze.
 * What is kept is the empty page and its files, which are the same for everyone.
 */
export async function keepPageForOffline(): Promise<void> {
  if (!('serviceWorker' in navigator) || !navigator.onLine) return;
  await navigator.serviceWorker.register('/driver-worker.js', { scope: DRIVER_PAGE });
  const files = performance
    .getEntriesByType('resource')
    .map(({ name }) => name)
    .filter((url) => url.startsWith(`${location.origin}/_astro/`));
  const wanted = [...new Set([location.origin + DRIVER_PAGE, ...files])];
  const cache = await caches.open('driver-page');
  await cache.addAll(wanted);
  for (const kept of await cache.keys()) if (!wanted.includes(kept.url)) await cache.delete(kept);
}
