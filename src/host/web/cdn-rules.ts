import type { StoredResponse } from './stored-response.ts';

/** What a response asks of Netlify's CDN. */
export interface CdnRules {
  freshMs: number;
  /** How much longer it may be served while a new one is rendered, or cannot be. */
  staleMs: number;
  tags: string[];
  /** The query parameters that tell one entry from another. Null: all of them. */
  query: string[] | null;
}

function milliseconds(control: string, directive: string): number {
  return Number(new RegExp(`${directive}=(\\d+)`).exec(control)?.[1] ?? 0) * 1000;
}

/** Null: not to be cached. */
export function cdnRulesOf(response: StoredResponse): CdnRules | null {
  const control = response.header('netlify-cdn-cache-control') ?? '';
  const freshMs = milliseconds(control, 'max-age');
  if (response.status !== 200 || freshMs === 0 || response.header('set-cookie')) return null;

  return {
    freshMs,
    staleMs: milliseconds(control, 'stale-while-revalidate'),
    tags: response.header('netlify-cache-tag')?.toLowerCase().split(',') ?? [],
    query: /query=([^,]+)/.exec(response.header('netlify-vary') ?? '')?.[1]?.split('|') ?? null,
  };
}

export function cacheKey(url: URL, query: CdnRules['query']): string {
  if (query === null || url.search === '') return url.pathname + url.search;
  const kept = [...url.searchParams].filter(([name]) => query.includes(name));
  return kept.length === 0 ? url.pathname : `${url.pathname}?${String(new URLSearchParams(kept))}`;
}
