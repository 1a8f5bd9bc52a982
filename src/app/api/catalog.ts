import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import { listCards } from '#features/catalog/server/list-cards.ts';
import { catalogRoutes } from '#features/catalog/server/routes.ts';
import { searchRoutes } from '#features/search/server/routes.ts';
import { materialListRoutes } from '#features/materials/server/routes.ts';
import { ShopError } from '#server/errors.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import type { Shop } from '#server/shop.ts';

async function checkHealth({ db, pages }: Shop): Promise<void> {
  const [homeStatus] = await Promise.all([pages.visit('/'), db.execute(sql`select 1`)]);
  if (homeStatus !== 200) throw new Error(`The home page answered ${homeStatus}.`);
}

export const catalogApi = new Hono<ApiEnv>()
  .route('/catalog', catalogRoutes)
  .route('/catalog/search', searchRoutes(listCards))
  .route('/catalog/material-list', materialListRoutes)
  // For uptime monitors: it asks nothing of the database, which can then sleep.
  .get('/ping', anyone, (c) => c.json({ status: 'ok' }))
  .get('/health', anyone, async (c) => {
    await checkHealth(c.env.shop).catch((cause: unknown) => {
      throw new ShopError('UNAVAILABLE', { cause });
    });
    return c.json({ status: 'ok' });
  });
