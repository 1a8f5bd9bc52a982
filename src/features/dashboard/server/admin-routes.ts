import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { markPagesReviewed, readOpeningChecklist } from './opening-checklist.ts';
import { readOpeningOptions } from './opening-options.ts';
import { readOverview } from './read-overview.ts';
import { removeDemo } from './remove-demo.ts';

export const dashboardRoutes = new Hono<SignedInEnv>()
  .get('/', requires('reports.read'), async (c) => c.json(await readOverview(c.env.shop.db)))
  .get('/opening', requires('settings.manage'), async (c) =>
    c.json(await readOpeningChecklist(c.env.shop)),
  )
  .get('/opening/options', requires('settings.manage'), async (c) =>
    c.json(await readOpeningOptions(c.env.shop.db)),
  )
  .post('/opening/pages-reviewed', requires('settings.manage'), async (c) => {
    await markPagesReviewed(c.env.shop.db, c.var.actor);
    return c.json(await readOpeningChecklist(c.env.shop));
  })
  .post('/opening/remove-demo', requires('settings.manage'), async (c) => {
    await removeDemo(c.env.shop.db, c.var.actor);
    return c.json(await readOpeningChecklist(c.env.shop));
  });
