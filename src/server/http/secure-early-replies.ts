import { POLICY, secureByDefault } from './security-headers.ts';

type PageFunction = (request: Request, context: unknown) => Promise<Response>;

/**
 * Astro answers some requests before any middleware runs: a doubled slash, a malformed path, a form
 * from another site. The build wraps the page function in this, so that those get the headers too.
 * So does an empty reply that the middleware left for Astro to fill, and that Astro did not.
 */
export function secureEarlyReplies(render: PageFunction): PageFunction {
  return async (request, context) => {
    const response = await render(request, context);
    if (response.headers.has('X-Request-Id') && response.headers.has(POLICY)) return response;

    const secured = new Response(response.body, response);
    if (!secured.headers.has('Content-Type')) secured.headers.set('Content-Type', 'text/plain');
    secureByDefault(secured.headers, request);
    return secured;
  };
}
