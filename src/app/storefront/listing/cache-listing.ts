import type { AstroGlobal } from 'astro';
import {
  listingParamNames,
  traitParamNames,
  type ListingParams,
} from '#features/catalog/listing-params.ts';
import type { Listing } from '#features/catalog/server/load-listing.ts';
import { cachePage } from '#server/cache/cache-page.ts';
import { tags } from '#server/cache/tags.ts';

/** Anyone can make up a filter's value, and each would take a place in the cache. */
function hasMadeUpFilter(query: URLSearchParams, params: ListingParams, listing: Listing): boolean {
  const isIgnored = traitParamNames.some(
    (name) => (query.get(name) ?? '') !== (params[name] ?? ''),
  );
  return isIgnored || (listing.total === 0 && Boolean(params.medida ?? params.cor ?? params.marca));
}

/** Caches a list under the tag of what it holds. A page past its end is a 404, and is not kept. */
export function cacheListing(
  astro: Pick<AstroGlobal, 'cache' | 'response' | 'url'>,
  tag: string,
  { params, listing }: { params: ListingParams; listing: Listing },
): void {
  const shown = [tag, tags.categories, ...(params.search ? [tags.searches] : [])];
  if (params.page > listing.lastPage) astro.response.status = 404;
  else if (!hasMadeUpFilter(astro.url.searchParams, params, listing))
    cachePage(astro, {
      tags: shown,
      query: listingParamNames,
      until: listing.validUntil,
    });
}
