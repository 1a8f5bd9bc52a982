import { Hono } from 'hono';
import type { SignedInEnv } from '#features/auth/server/guards.ts';
import { rebuildShop } from './rebuild-shop.ts';

export const rebuildRoutes = new Hono<SignedInEnv>().post('/', async (c) =>
  c.json(await rebuildShop(c.env.shop, c.var.actor)),
);
