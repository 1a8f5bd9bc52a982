import type { APIContext, MiddlewareHandler } from 'astro';
import { secureByDefault } from '#server/http/security-headers.ts';
import { withShop, type Shop } from '#server/shop.ts';

/** A page may have read its data before a change whose purge has already passed. */
async function wasOvertaken(
  { cache }: APIContext,
  shop: Shop,
  startedAt: number,
): Promise<boolean> {
  if (cache.tags.length === 0 || !shop.pages.wasPurgedWithin) return false;
  return shop.pages.wasPurgedWithin(shop.db, cache.tags, performance.now() - startedAt);
}

/** Lends each page the shop, and sees to it that only a whole, good and current page is cached. */
export const onRequest: MiddlewareHandler = async (astro, next) => {
  if (astro.isPrerendered) return next();

  const startedAt = performance.now();
  const { context } = astro.locals.netlify;
  return withShop(context, async (shop) => {
    astro.locals.shop = shop;
    let mayBeCached = false;
    try {
      const rendered = await next();
      // Read to the end now: a component that failed mid-stream would leave half a page with a 200.
      const body = rendered.body && (await rendered.arrayBuffer());
      const response = new Response(body, rendered);
      const isGood = response.status === 200 && !response.headers.has('Set-Cookie');
      mayBeCached = isGood && !(await wasOvertaken(astro, shop, startedAt));

      if (!mayBeCached) response.headers.delete('Cache-Control');
      secureByDefault(response.headers);
      // A cached page keeps the id of the request that rendered it.
      response.headers.set('X-Request-Id', context.requestId ?? crypto.randomUUID());
      return response;
    } finally {
      if (!mayBeCached) astro.cache.set(false);
    }
  });
};
