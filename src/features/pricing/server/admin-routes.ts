import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { marginEditSchema } from '../margin-edit.ts';
import { editMargins, tiersAfter } from './edit-margins.ts';
import { previewPrices } from './recalculate-prices.ts';

export const pricingRoutes = new Hono<SignedInEnv>()
  .post('/preview', requires('pricing.manage'), validate('json', marginEditSchema), async (c) => {
    const { db } = c.env.shop;
    return c.json(await previewPrices(db, await tiersAfter(db, c.req.valid('json'))));
  })
  .patch('/', requires('pricing.manage'), validate('json', marginEditSchema), async (c) =>
    c.json({ updated: await editMargins(c.env.shop.db, c.req.valid('json'), c.var.actor) }),
  );
