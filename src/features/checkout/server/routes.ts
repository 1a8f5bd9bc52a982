import { Hono } from 'hono';
import { signedInOnly, type SignedInEnv } from '#features/auth/server/guards.ts';
import { sessionOf } from '#features/auth/server/session-cookie.ts';
import {
  guestRequestSchema,
  orderRequestSchema,
  sentKeysField,
  type OrderRequest,
} from '#features/orders/contracts.ts';
import { buyerOnly, readOrderAs } from '#features/orders/server/buyer-guard.ts';
import { readSentOrders } from '#features/orders/server/sent-orders.ts';
import { trackOrders } from '#features/orders/server/track-orders.ts';
import { refuseGuessing } from '#features/pricing/server/apply-coupon.ts';
import { requiredText } from '#lib/fields.ts';
import * as z from '#lib/zod.ts';
import { anyone } from '#server/http/access.ts';
import { idempotent, validate, validateId } from '#server/http/validate.ts';
import { networkOf } from '#server/network-of.ts';
import { checkOut, checkOutAsGuest, checkoutOf, guestLinkOf } from './check-out.ts';

const sentKeys = validate('json', z.object({ keys: sentKeysField }));

/** A guest's key opens the order, so it has to be too long to guess. */
const secretKey = validate(
  'header',
  z.object({
    'idempotency-key': requiredText(
      20,
      'Use um Idempotency-Key aleatório, de 20 caracteres ou mais',
    ),
  }),
);

async function refuseGuessedCoupon(
  { shop, clientAddress }: SignedInEnv['Bindings'],
  { couponCode }: OrderRequest,
): Promise<void> {
  if (couponCode) await refuseGuessing(shop.db, couponCode, networkOf(clientAddress));
}

export const checkoutRoutes = new Hono<SignedInEnv>()
  .post('/', signedInOnly, idempotent, validate('json', orderRequestSchema), async (c) => {
    await refuseGuessedCoupon(c.env, c.req.valid('json'));
    const submission = {
      customerId: c.var.viewer.customerId,
      actor: c.var.actor,
      idempotencyKey: c.req.valid('header')['idempotency-key'],
      request: c.req.valid('json'),
    };
    return c.json(await checkOut(c.env.shop, submission, networkOf(c.env.clientAddress)));
  })
  .post('/guest', anyone, secretKey, validate('json', guestRequestSchema), async (c) => {
    await refuseGuessedCoupon(c.env, c.req.valid('json'));
    const checkout = await checkOutAsGuest(c.env.shop, {
      network: networkOf(c.env.clientAddress),
      idempotencyKey: c.req.valid('header')['idempotency-key'],
      request: c.req.valid('json'),
    });
    return c.json(checkout);
  })
  .post('/last', anyone, sentKeys, async (c) => {
    const { shop } = c.env;
    const customerId = (await sessionOf(shop, c.req.raw))?.viewer.customerId;
    const last = (await readSentOrders(shop.db, customerId, c.req.valid('json').keys)).at(-1);
    const [order] = last ? await trackOrders(shop.db, [last]) : [];
    return c.json({ order: order ?? null, customerUrl: last && guestLinkOf(shop, last) });
  })
  .post('/:id/payment-link', buyerOnly, validateId('ORDER_NOT_FOUND'), async (c) => {
    const order = await readOrderAs(c.env.shop.db, c.req.valid('param').id, c.var.buyer);
    return c.json(await checkoutOf(c.env.shop, order));
  });
