type MeteredNavigator = Navigator & { connection?: { saveData?: boolean } };

/**
 * Puts the next screen's scripts, which `early-scripts.astro` lists, in the browser's cache, once.
 * With `fetch`, because Safari has no `rel=prefetch`.
 */
export function fetchAhead(): void {
  const list = document.querySelector<HTMLMetaElement>('#scripts-ahead');
  if (!list || (navigator as MeteredNavigator).connection?.saveData) return;
  list.remove();
  for (const url of list.content.split(' ')) {
    fetch(url, { priority: 'low' })
      .then((response) => response.blob())
      // The next page asks again for whatever is missing.
      .catch(() => {});
  }
}
