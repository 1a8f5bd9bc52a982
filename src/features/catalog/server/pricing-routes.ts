import { Hono } from 'hono';
import { marginEditSchema, tierProblems } from '#features/pricing/margin-edit.ts';
import { marginTiersFrom, type MarginTiers } from '#features/pricing/margin-tiers.ts';
import type { Settings } from '#features/settings/definitions.ts';
import { settingsAfter } from '#features/settings/server/edit-settings.ts';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import type { Edit } from '#lib/edits.ts';
import type { Database } from '#server/database/database.ts';
import { takeLock } from '#server/database/locks.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { refusalOfFields, validate } from '#server/http/validate.ts';
import { previewPrices, recalculatePrices } from './recalculate-prices.ts';

async function tiersAfter(db: Database, edit: Edit<Settings>): Promise<MarginTiers> {
  const tiers = marginTiersFrom(await settingsAfter(db, edit));
  const problems = tierProblems(tiers);
  if (problems.length > 0) throw refusalOfFields(problems);
  return tiers;
}

export const pricingRoutes = new Hono<ApiEnv>()
  .post('/preview', validate('json', marginEditSchema), async (c) => {
    const { db } = c.env.shop;
    return c.json(await previewPrices(db, await tiersAfter(db, c.req.valid('json'))));
  })
  .patch('/', validate('json', marginEditSchema), async (c) => {
    const edit = c.req.valid('json');
    // One transaction, so that the margins and the prices they give are never out of step.
    const updated = await c.env.shop.db.transaction(async (tx) => {
      await takeLock(tx, 'catalog');
      const tiers = await tiersAfter(tx, edit);
      await saveSettings(tx, edit.changes);
      return recalculatePrices(tx, tiers);
    });
    return c.json({ updated });
  });
