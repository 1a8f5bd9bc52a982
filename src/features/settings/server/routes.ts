import { Hono } from 'hono';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { readPublicSettings } from './read-settings.ts';

export const settingsRoutes = new Hono<ApiEnv>().get('/', anyone, async (c) =>
  c.json(await readPublicSettings(c.env.shop.db)),
);
