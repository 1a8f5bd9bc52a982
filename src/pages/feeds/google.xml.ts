import type { APIRoute } from 'astro';
import { googleFeed } from '#features/feeds/feed-formats.ts';
import { serveFeed } from '#features/feeds/server/serve-feed.ts';

export const GET: APIRoute = serveFeed(googleFeed);
