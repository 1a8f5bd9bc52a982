import { Hono } from 'hono';
import type { ApiEnv } from '#server/http/api-env.ts';
import { rebuildShop } from './rebuild-shop.ts';

export const rebuildRoutes = new Hono<ApiEnv>().post('/', async (c) =>
  c.json(await rebuildShop(c.env.shop)),
);
