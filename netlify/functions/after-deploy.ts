import type { NetlifyFunction } from '@netlify/functions';
import { prebuild } from '#app/prebuild.ts';
import { logInfo } from '#server/log.ts';
import { withShop } from '#server/shop.ts';

/** A deploy empties the CDN, so the pages are built again before a shopper has to wait for one. */
export default {
  async deploySucceeded({ deploy }) {
    if (deploy.context !== 'production') return;
    const paths = await withShop({}, prebuild);
    logInfo('pages.prebuilt', { count: paths.length, paths: paths.join(' ') });
  },
} satisfies NetlifyFunction;
