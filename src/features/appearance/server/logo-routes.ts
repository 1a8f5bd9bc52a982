import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { storeLogo } from './store-logo.ts';

/** Stores a logo and says where it is. Saving the settings is what puts it in the shop. */
export const logoRoutes = new Hono<SignedInEnv>().post(
  '/',
  requires('settings.manage'),
  async (c) => c.json(await storeLogo(c.env.shop, new Uint8Array(await c.req.arrayBuffer()))),
);
