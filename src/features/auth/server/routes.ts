import { Hono } from 'hono';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { signUpSchema } from '../contracts.ts';
import { handleAuthJs } from './auth-js.ts';
import { sessionOf, viewerHintCookie } from './session-cookie.ts';
import { signUp } from './sign-up.ts';

export const authRoutes = new Hono<ApiEnv>()
  .post('/sign-up', validate('json', signUpSchema), async (c) =>
    c.json(await signUp(c.env.shop.db, c.req.valid('json')), 201),
  )
  .get('/viewer', async (c) => {
    const viewer = (await sessionOf(c.env.shop, c.req.raw))?.viewer ?? null;
    c.header('Set-Cookie', viewerHintCookie(c.env.shop.config, viewer));
    return c.json({ viewer });
  })
  // Auth.js answers from the cookie alone, which outlives a session that was revoked.
  .get('/session', async (c) =>
    (await sessionOf(c.env.shop, c.req.raw)) ? handleAuthJs(c.env.shop, c.req.raw) : c.json(null),
  )
  .on(['GET', 'POST'], '/*', (c) => handleAuthJs(c.env.shop, c.req.raw));
