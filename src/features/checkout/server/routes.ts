import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { orderRequestSchema } from '#features/orders/contracts.ts';
import { readOrder } from '#features/orders/server/order-queries.ts';
import { requiredText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { checkOut, checkoutOf } from './check-out.ts';

const headersSchema = z.object({
  'idempotency-key': requiredText(1, 'O cabeçalho Idempotency-Key é obrigatório'),
});

export const checkoutRoutes = new Hono<SignedInEnv>()
  .post(
    '/',
    signedInOnly,
    validate('header', headersSchema),
    validate('json', orderRequestSchema),
    async (c) => {
      const checkout = await checkOut(c.env.shop, {
        customerId: c.var.viewer.customerId,
        actor: c.var.actor,
        idempotencyKey: c.req.valid('header')['idempotency-key'],
        request: c.req.valid('json'),
      });
      return c.json(checkout);
    },
  )
  .post('/:id/payment-link', signedInOnly, validateId('ORDER_NOT_FOUND'), async (c) => {
    const order = await readOrder(c.env.shop.db, c.req.valid('param').id, c.var.viewer);
    return c.json(await checkoutOf(c.env.shop, order));
  });
