import type { Page } from 'playwright/test';

/** Two turns of the six connections that HTTP/1.1 allows, and the three files that all pages share. */
export const MOST_FILES = 15;

/**
 * Opens a page with the file of React's renderer held back, so that its island cannot start, and
 * records what is asked for until `stop`. A script that the HTML does not name is a second wave.
 */
export async function openWithoutReact(page: Page, path: string) {
  const html = await (await page.request.get(path)).text();
  const named = html.matchAll(/(?:rel="modulepreload" href|type="module" src)="([^"]+)"/g);
  const firstWave = new Set([...named].map(([, url]) => url));
  const renderer = [...firstWave].find((url) => html.includes(`renderer-url="${url}"`));
  if (!renderer) throw new Error(`${path} does not preload React.`);

  const scripts = new Set<string>();
  const calls: string[] = [];
  const react = Promise.withResolvers<void>();
  await page.route('**/*', async (route, request) => {
    const { pathname } = new URL(request.url());
    if (request.resourceType() === 'script') scripts.add(pathname);
    if (pathname.startsWith('/api/')) calls.push(pathname);
    if (pathname === renderer) await react.promise;
    await route.continue();
  });
  await page.goto(path, { waitUntil: 'commit' });

  return {
    calls,
    letReactStart: react.resolve,
    async stop() {
      await page.unrouteAll({ behavior: 'ignoreErrors' });
      return { files: scripts.size, laterWaves: [...scripts].filter((url) => !firstWave.has(url)) };
    },
  };
}

/** The scripts that this page runs and had to download, since the browser's cache lacked them. */
export function downloadedScripts(page: Page) {
  return page.evaluate(() =>
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, initiatorType }) => name.endsWith('.js') && initiatorType !== 'fetch')
      .filter(({ transferSize }) => transferSize > 0)
      .map(({ name }) => name),
  );
}

/** Does something on the page, and waits until all that it lists to fetch ahead has arrived. */
export async function fetchesAhead(page: Page, action: () => Promise<unknown>) {
  const list = await page.locator('#scripts-ahead').getAttribute('content');
  if (!list) throw new Error('The page lists nothing to fetch ahead.');
  await action();
  await page.waitForFunction(
    (urls) => urls.every((url) => performance.getEntriesByName(location.origin + url).length > 0),
    list.split(' '),
  );
}

/** Whether this page's HTML was fetched before the shopper asked for it. */
export function wasPrefetched(page: Page) {
  return page.evaluate(() => {
    const [opening] = performance.getEntriesByType('navigation') as { deliveryType?: string }[];
    return opening.deliveryType === 'navigational-prefetch';
  });
}
