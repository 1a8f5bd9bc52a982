import type { AstroGlobal } from 'astro';
import { lifetimeOf } from './lifetime.ts';
import { withWideTags } from './tags.ts';

interface Caching {
  /** What the page shows, besides the header and the footer. */
  tags?: readonly string[];
  /** The query parameters the page reads. All others, such as `utm_source`, share one entry. */
  query?: readonly string[];
  /** When the page stops being true with no change to purge it, as at the end of an offer. */
  until?: string | null;
}

/** Keeps a public page in the CDN until one of its tags is purged or its lifetime is over. */
export function cachePage(
  astro: Pick<AstroGlobal, 'cache' | 'response'>,
  caching: Caching = {},
): void {
  // The header cannot say "no parameters", so a page that reads none names one nobody sends.
  astro.response.headers.set('Netlify-Vary', `query=${caching.query?.join('|') || '_'}`);
  const lifetime = lifetimeOf(caching.until ?? null, new Date());
  if (!lifetime) return;
  astro.cache.set({ ...lifetime, tags: withWideTags(caching.tags ?? []) });
  astro.response.headers.set('Cache-Control', 'public, max-age=0, must-revalidate');
}
