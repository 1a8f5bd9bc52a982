import type { MiddlewareHandler } from 'astro';
import { secureByDefault } from '#server/http/security-headers.ts';
import { withShop } from '#server/shop.ts';

/** Lends each page the shop, and sees to it that only a whole, good page can be cached. */
export const onRequest: MiddlewareHandler = async (astro, next) => {
  if (astro.isPrerendered) return next();

  const { context } = astro.locals.netlify;
  return withShop(context, async (shop) => {
    astro.locals.shop = shop;
    let isWhole = false;
    try {
      const rendered = await next();
      // Read to the end now: a component that failed mid-stream would leave half a page with a 200.
      const body = rendered.body && (await rendered.arrayBuffer());
      const response = new Response(body, rendered);
      isWhole = response.status === 200 && !response.headers.has('Set-Cookie');
      if (!isWhole) response.headers.delete('Cache-Control');
      secureByDefault(response.headers);
      // A cached page keeps the id of the request that rendered it.
      response.headers.set('X-Request-Id', context.requestId ?? crypto.randomUUID());
      return response;
    } finally {
      if (!isWhole) astro.cache.set(false);
    }
  });
};
