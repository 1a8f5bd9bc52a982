import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { withdrawalSchema } from '../contracts.ts';
import { cancelOwnOrder } from './cancel-own-order.ts';
import { readOrder } from './order-queries.ts';
import { readTimeline } from './track-orders.ts';
import { requestWithdrawal } from './withdrawals.ts';

export const orderRoutes = new Hono<SignedInEnv>()
  .get('/:id', signedInOnly, validateId('ORDER_NOT_FOUND'), async (c) => {
    const order = await readOrder(c.env.shop.db, c.req.valid('param').id, c.var.viewer);
    return c.json({ ...order, timeline: await readTimeline(c.env.shop.db, order) });
  })
  .post(
    '/:id/withdrawal',
    signedInOnly,
    validateId('ORDER_NOT_FOUND'),
    validate('json', withdrawalSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      await requestWithdrawal(c.env.shop.db, id, {
        customerId: c.var.viewer.customerId,
        actor: c.var.actor,
        ...c.req.valid('json'),
      });
      return c.json(await readOrder(c.env.shop.db, id, c.var.viewer));
    },
  )
  .post('/:id/cancel', signedInOnly, validateId('ORDER_NOT_FOUND'), async (c) => {
    const { id } = c.req.valid('param');
    await cancelOwnOrder(c.env.shop.db, id, {
      customerId: c.var.viewer.customerId,
      actor: c.var.actor,
    });
    return c.json(await readOrder(c.env.shop.db, id, c.var.viewer));
  });
