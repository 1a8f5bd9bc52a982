import type { AstroGlobal } from 'astro';
import { withWideTags } from './tags.ts';

const DAY_SECONDS = 24 * 60 * 60;

interface Caching {
  /** What the page shows, besides the header and the footer. */
  tags?: readonly string[];
  /** The query parameters the page reads. All others, such as `utm_source`, share one entry. */
  query?: readonly string[];
}

/**
 * Keeps a public page in the CDN until one of its tags is purged. The day's limit is a safety net;
 * the stale week keeps the page up while the database is down.
 */
export function cachePage(
  astro: Pick<AstroGlobal, 'cache' | 'response'>,
  caching: Caching = {},
): void {
  astro.cache.set({
    maxAge: DAY_SECONDS,
    swr: 7 * DAY_SECONDS,
    tags: withWideTags(caching.tags ?? []),
  });
  // The header cannot say "no parameters", so a page that reads none names one nobody sends.
  astro.response.headers.set('Netlify-Vary', `query=${caching.query?.join('|') || '_'}`);
  astro.response.headers.set('Cache-Control', 'public, max-age=0, must-revalidate');
}
