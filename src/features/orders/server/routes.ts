import { Hono, type Context } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { onlyRow } from '#server/database/database.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { withdrawalSchema, type TrackedOrder } from '../contracts.ts';
import { cancelOwnOrder } from './cancel-order.ts';
import { readOrderAs } from './read-own-order.ts';
import { trackOrders } from './track-orders.ts';
import { requestWithdrawal } from './withdrawals.ts';

const orderId = validateId('ORDER_NOT_FOUND');

async function trackedOrder(c: Context<SignedInEnv>, id: string): Promise<TrackedOrder> {
  const { db } = c.env.shop;
  return onlyRow(await trackOrders(db, [await readOrderAs(db, id, c.var.viewer)]));
}

export const orderRoutes = new Hono<SignedInEnv>()
  .get('/:id', signedInOnly, orderId, async (c) =>
    c.json(await trackedOrder(c, c.req.valid('param').id)),
  )
  .post('/:id/withdrawal', signedInOnly, orderId, validate('json', withdrawalSchema), async (c) => {
    const { id } = c.req.valid('param');
    const { viewer, actor } = c.var;
    const request = { customerId: viewer.customerId, actor, ...c.req.valid('json') };
    await requestWithdrawal(c.env.shop.db, id, request);
    return c.json(await trackedOrder(c, id));
  })
  .post('/:id/cancel', signedInOnly, orderId, async (c) => {
    const { id } = c.req.valid('param');
    const { viewer, actor } = c.var;
    await cancelOwnOrder(c.env.shop.db, id, { customerId: viewer.customerId, actor });
    return c.json(await trackedOrder(c, id));
  });
