import { Hono } from 'hono';
import type { SignedInEnv } from '#features/auth/server/guards.ts';
import { validateId } from '#server/http/validate.ts';
import { cancelOwnOrder } from './cancel-own-order.ts';
import { readOrder } from './order-queries.ts';

export const orderRoutes = new Hono<SignedInEnv>()
  .get('/:id', validateId('ORDER_NOT_FOUND'), async (c) =>
    c.json(await readOrder(c.env.shop.db, c.req.valid('param').id, c.var.viewer)),
  )
  .post('/:id/cancel', validateId('ORDER_NOT_FOUND'), async (c) => {
    const { id } = c.req.valid('param');
    await cancelOwnOrder(c.env.shop.db, id, c.var.viewer.id);
    return c.json(await readOrder(c.env.shop.db, id, c.var.viewer));
  });
