import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import * as z from '#lib/zod.ts';
import { validate } from '#server/http/validate.ts';
import { blockAndRelease, listLargeHolds, MOST_HOLDERS } from './large-holds.ts';

const holdersSchema = z.object({
  customerIds: z
    .array(z.guid().toLowerCase())
    .min(1, 'Marque quem deve ser bloqueado')
    .max(MOST_HOLDERS),
});

export const holdRoutes = new Hono<SignedInEnv>()
  .get('/', requires('orders.manage'), async (c) =>
    c.json({ items: await listLargeHolds(c.env.shop.db) }),
  )
  .post('/release', requires('customers.manage'), validate('json', holdersSchema), async (c) => {
    const tally = { blocked: 0, cancelled: 0, spared: 0 };
    for (const id of new Set(c.req.valid('json').customerIds)) {
      const cancelled = await blockAndRelease(c.env.shop.db, id, c.var.actor);
      tally[cancelled === null ? 'spared' : 'blocked']++;
      tally.cancelled += cancelled ?? 0;
    }
    return c.json(tally);
  });
