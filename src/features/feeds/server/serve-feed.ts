import type { APIRoute } from 'astro';
import { cachePage } from '#server/cache/cache-page.ts';
import { tags } from '#server/cache/tags.ts';
import type { FeedFormat } from '../feed-formats.ts';
import { writeFeed } from './write-feed.ts';

/** An offer carries its own dates in a feed, so the cached copy may outlive it. */
export function serveFeed(format: FeedFormat): APIRoute {
  return async ({ cache, locals }) => {
    const response = await writeFeed(locals.shop, format);
    cachePage({ cache, response }, { tags: [tags.allProducts, tags.categories] });
    return response;
  };
}
