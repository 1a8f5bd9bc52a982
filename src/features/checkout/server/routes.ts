import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { orderRequestSchema } from '#features/orders/contracts.ts';
import { buyerOnly, readOrderAs } from '#features/orders/server/buyer-guard.ts';
import { idempotent, validate, validateId } from '#server/http/validate.ts';
import { checkOut, checkoutOf } from './check-out.ts';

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
  .post('/:id/payment-link', buyerOnly, validateId('ORDER_NOT_FOUND'), async (c) => {
    const order = await readOrderAs(c.env.shop.db, c.req.valid('param').id, c.var.buyer);
    return c.json(await checkoutOf(c.env.shop, order));
  });
