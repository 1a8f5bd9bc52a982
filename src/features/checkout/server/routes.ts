import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { orderRequestSchema, sentKeysField } from '#features/orders/contracts.ts';
import { buyerOnly, readOrderAs } from '#features/orders/server/buyer-guard.ts';
import { readSentOrders } from '#features/orders/server/sent-orders.ts';
import { trackOrders } from '#features/orders/server/track-orders.ts';
import * as z from '#lib/zod.ts';
import { idempotent, validate, validateId } from '#server/http/validate.ts';
import { checkOut, checkoutOf } from './check-out.ts';

const sentKeys = validate('json', z.object({ keys: sentKeysField }));

export const checkoutRoutes = new Hono<SignedInEnv>()
  .post('/', signedInOnly, idempotent, validate('json', orderRequestSchema), async (c) => {
    const checkout = await checkOut(c.env.shop, {
      customerId: c.var.viewer.customerId,
      actor: c.var.actor,
      idempotencyKey: c.req.valid('header')['idempotency-key'],
      request: c.req.valid('json'),
    });
    return c.json(checkout);
  })
  .post('/last', signedInOnly, sentKeys, async (c) => {
    const { db } = c.env.shop;
    const sent = await readSentOrders(db, c.var.viewer.customerId, c.req.valid('json').keys);
    const [order] = await trackOrders(db, sent.slice(-1));
    return c.json({ order: order ?? null });
  })
  .post('/:id/payment-link', buyerOnly, validateId('ORDER_NOT_FOUND'), async (c) => {
    const order = await readOrderAs(c.env.shop.db, c.req.valid('param').id, c.var.buyer);
    return c.json(await checkoutOf(c.env.shop, order));
  });
