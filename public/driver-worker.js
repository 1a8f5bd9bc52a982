/// <reference lib="webworker" />

// Serves the driver's page, which keep-page.ts has stored, when the network does not.

/** A weak signal leaves a request hanging rather than failing. */
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Request} request */
async function freshOrKept(request) {
  const kept = await caches.match(request, { ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  /** @type {Promise<Response>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, tooLate]);
}

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const isOwnFile = new URL(request.url).pathname.startsWith('/_astro/');
  if (request.mode === 'navigate' || isOwnFile) event.respondWith(freshOrKept(request));
});
