import type { MiddlewareHandler } from 'hono';
import { ShopError } from '../errors.ts';
import type { ApiEnv } from './api-env.ts';

export function isMutation(method: string): boolean {
  return !['GET', 'HEAD', 'OPTIONS'].includes(method);
}

/** A request with neither header is not from a browser, so it rides on nobody's cookie. */
function comesFromAnotherSite(request: Request, siteUrl: string): boolean {
  const fetchSite = request.headers.get('Sec-Fetch-Site');
  if (fetchSite) return fetchSite !== 'same-origin';

  const origin = request.headers.get('Origin');
  if (!origin || origin === siteUrl) return false;
  return URL.parse(origin)?.host !== (request.headers.get('Host') ?? new URL(request.url).host);
}

/** Refuses a change that another site made a signed-in browser ask for. */
export const sameOriginOnly: MiddlewareHandler<ApiEnv> = async (c, next) => {
  if (isMutation(c.req.method) && comesFromAnotherSite(c.req.raw, c.env.shop.config.siteUrl)) {
    throw new ShopError('FOREIGN_ORIGIN');
  }
  await next();
};
