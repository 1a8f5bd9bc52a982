import { Hono } from 'hono';
import { sessionOf, viewerHintCookie } from '#features/auth/server/session-cookie.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { readShopper } from './read-shopper.ts';

export const shopperRoutes = new Hono<ApiEnv>().get('/shopper', anyone, async (c) => {
  const { shop } = c.env;
  const viewer = (await sessionOf(shop, c.req.raw))?.viewer ?? null;
  c.header('Set-Cookie', viewerHintCookie(shop.config, viewer));
  return c.json(await readShopper(shop.db, viewer));
});
