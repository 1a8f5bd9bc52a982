import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { rebuildShop } from './rebuild-shop.ts';

export const rebuildRoutes = new Hono<SignedInEnv>().post(
  '/',
  requires('settings.manage'),
  async (c) => c.json(await rebuildShop(c.env.shop, c.var.actor)),
);
