import type { APIContext, MiddlewareHandler, MiddlewareNext } from 'astro';
import { allowInlineStyle } from '#server/http/allow-inline-style.ts';
import { secureByDefault } from '#server/http/security-headers.ts';
import { logError, withRequestId } from '#server/log.ts';
import { withShop, type Shop } from '#server/shop.ts';

interface Rendered {
  response: Response;
  mayBeCached: boolean;
}

/** A page may have read its data before a change whose purge has already passed. */
async function wasOvertaken(
  { cache }: APIContext,
  shop: Shop,
  startedAt: number,
): Promise<boolean> {
  if (cache.tags.length === 0 || !shop.pages.wasPurgedWithin) return false;
  return shop.pages.wasPurgedWithin(shop.db, cache.tags, performance.now() - startedAt);
}

/** Read to the end now: a component that failed mid-stream would leave half a page with a 200. */
async function whole(streaming: Response): Promise<Response> {
  return new Response(streaming.body && (await streaming.arrayBuffer()), streaming);
}

async function renderPage(astro: APIContext, next: MiddlewareNext): Promise<Rendered> {
  const startedAt = performance.now();
  return withShop(astro.locals.netlify.context, async (shop) => {
    astro.locals.shop = shop;
    const response = await whole(await next());
    const isGood = response.status === 200 && !response.headers.has('Set-Cookie');
    return { response, mayBeCached: isGood && !(await wasOvertaken(astro, shop, startedAt)) };
  });
}

/** Done here because Astro would log the error without its cause, its route or the request's id. */
async function renderFailure(
  astro: APIContext,
  next: MiddlewareNext,
  error: unknown,
): Promise<Rendered> {
  if (import.meta.env.DEV) throw error;
  logError('page.failed', error, { route: astro.routePattern });
  const { body, headers } = await whole(await next('/500'));
  return { response: new Response(body, { status: 500, headers }), mayBeCached: false };
}

/** Lends each page the shop, and sees to it that only a whole, good and current page is cached. */
export const onRequest: MiddlewareHandler = async (astro, next) => {
  if (astro.isPrerendered) return next();

  const { context } = astro.locals.netlify;
  return withRequestId(context.requestId, async (requestId) => {
    // Astro comes through here again for the 404 page, and that is still the same request.
    context.requestId = requestId;
    const { response, mayBeCached } = await renderPage(astro, next).catch((error: unknown) =>
      renderFailure(astro, next, error),
    );
    if (!mayBeCached) {
      astro.cache.set(false);
      response.headers.delete('Cache-Control');
    }
    if (astro.locals.inlineStyle) allowInlineStyle(response.headers, astro.locals.inlineStyle);
    secureByDefault(response.headers, astro.request);
    // A cached page keeps the id of the request that rendered it.
    response.headers.set('X-Request-Id', requestId);
    return response;
  });
};
