import { Hono, type Env } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { isTimeout } from '#server/database/timeouts.ts';
import { ShopError } from '#server/errors.ts';
import { declaredRoutes } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { isMutation, sameOriginOnly } from '#server/http/same-origin.ts';
import { secureByDefault } from '#server/http/security-headers.ts';
import { logError, withRequestId } from '#server/log.ts';
import type { FunctionContext } from '#server/platform.ts';
import { withShop } from '#server/shop.ts';
import { publishChanges } from '../jobs/publish-changes.ts';
import { sendQueuedMail } from '../jobs/send-mail.ts';

export type NetlifyFunction = (request: Request, context: FunctionContext) => Promise<Response>;

const DEFAULT_BODY_BYTES = 256 * 1024;

function refusalFor(error: unknown): ShopError {
  if (error instanceof ShopError) return error;
  // Hono throws this for a body that is not what its Content-Type says.
  if (error instanceof HTTPException) return new ShopError('INVALID_INPUT');
  return new ShopError(isTimeout(error) ? 'BUSY' : 'INTERNAL', { cause: error });
}

/** @param route Its pattern, never the path itself, which may hold an order's secret number. */
function answerError(error: unknown, route?: string): Response {
  const refusal = refusalFor(error);
  if (refusal.cause) logError('api.failed', refusal.cause, { route, refusal: refusal.code });
  return refusal.toResponse();
}

/** Makes a Netlify function of a set of routes, with everything that every route needs. */
export function serveApi<RoutesEnv extends Env>(
  routes: Hono<RoutesEnv>,
  { maxBodyBytes = DEFAULT_BODY_BYTES } = {},
): NetlifyFunction {
  // Throws for a route that does not say who may call it, so that none is ever served.
  declaredRoutes(routes);

  const tooLarge = (): Response => new ShopError('BODY_TOO_LARGE').toResponse();
  const api = new Hono<ApiEnv>()
    .use(sameOriginOnly, bodyLimit({ maxSize: maxBodyBytes, onError: tooLarge }))
    .use(async (c, next) => {
      await next();
      // Even a request that failed may have committed something first.
      if (!isMutation(c.req.method)) return;
      await publishChanges(c.env.shop);
      sendQueuedMail(c.env.shop);
    })
    .route('/api', routes)
    .notFound(() => new ShopError('NOT_FOUND').toResponse())
    .onError((error, c) => answerError(error, `${c.req.method} ${routePath(c)}`));

  return (request, context) =>
    withRequestId(context.requestId, async (requestId) => {
      const response = await withShop(context, async (shop) =>
        api.fetch(request, { shop, clientAddress: context.ip }),
      ).catch((error: unknown) => answerError(error));
      secureByDefault(response.headers, request);
      response.headers.set('X-Request-Id', requestId);
      return response;
    });
}
