import type { AstroGlobal } from 'astro';
import { listingParamNames, type ListingParams } from '#features/catalog/listing-params.ts';
import type { Listing } from '#features/catalog/server/load-listing.ts';
import { cachePage } from '#server/cache/cache-page.ts';
import { tags } from '#server/cache/tags.ts';

/** Caches a list under the tag of what it holds. A page past its end is a 404, and is not kept. */
export function cacheListing(
  astro: Pick<AstroGlobal, 'cache' | 'response'>,
  tag: string,
  { params, listing }: { params: ListingParams; listing: Listing },
): void {
  const shown = [tag, tags.categories, ...(params.search ? [tags.searches] : [])];
  if (params.page > listing.lastPage) astro.response.status = 404;
  else
    cachePage(astro, {
      tags: shown,
      query: listingParamNames,
      until: listing.validUntil,
    });
}
