import { Hono, type Context } from 'hono';
import { onlyRow } from '#server/database/database.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { withdrawalSchema, type TrackedOrder } from '../contracts.ts';
import { buyerOnly, readOrderAs, type BuyerEnv } from './buyer-guard.ts';
import { cancelOwnOrder } from './cancel-order.ts';
import { trackOrders } from './track-orders.ts';
import { requestWithdrawal } from './withdrawals.ts';

const orderId = validateId('ORDER_NOT_FOUND');

async function trackedOrder(c: Context<BuyerEnv>, id: string): Promise<TrackedOrder> {
  const { db } = c.env.shop;
  return onlyRow(await trackOrders(db, [await readOrderAs(db, id, c.var.buyer)]));
}

export const orderRoutes = new Hono<BuyerEnv>()
  .get('/:id', buyerOnly, orderId, async (c) =>
    c.json(await trackedOrder(c, c.req.valid('param').id)),
  )
  .post('/:id/withdrawal', buyerOnly, orderId, validate('json', withdrawalSchema), async (c) => {
    const { id } = c.req.valid('param');
    await requestWithdrawal(c.env.shop.db, id, { ...c.var.buyer, ...c.req.valid('json') });
    return c.json(await trackedOrder(c, id));
  })
  .post('/:id/cancel', buyerOnly, orderId, async (c) => {
    const { id } = c.req.valid('param');
    await cancelOwnOrder(c.env.shop.db, id, c.var.buyer);
    return c.json(await trackedOrder(c, id));
  });
