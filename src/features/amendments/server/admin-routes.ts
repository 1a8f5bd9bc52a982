import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { localityForZones } from '#features/delivery/server/read-options.ts';
import type { Order } from '#features/orders/order.ts';
import { actOnOrder } from '#features/orders/server/act-on-order.ts';
import { lockOrderOrQuote } from '#features/orders/server/lock-order.ts';
import { readOrder } from '#features/orders/server/read-orders.ts';
import { mayBeIdempotent, validate, validateId } from '#server/http/validate.ts';
import type { Shop } from '#server/shop.ts';
import { amendmentSchema, type Amendment } from '../contracts.ts';
import { amendOrder } from './amend-order.ts';
import type { LocatedAmendment } from './plan-amendment.ts';
import { previewAmendment } from './preview-amendment.ts';

const manages = requires('orders.manage');
const orderId = validateId('ORDER_NOT_FOUND');
const amendmentBody = validate('json', amendmentSchema);

async function located(shop: Shop, order: Order, amendment: Amendment): Promise<LocatedAmendment> {
  const { address = order.customerAddress } = amendment;
  return { ...amendment, locality: await localityForZones(shop, address?.zipCode) };
}

/** Served under the orders' own path. */
export const amendmentRoutes = new Hono<SignedInEnv>()
  .post('/:id/edit', manages, orderId, mayBeIdempotent, amendmentBody, async (c) => {
    const order = await readOrder(c.env.shop.db, c.req.valid('param').id);
    const amendment = {
      ...(await located(c.env.shop, order, c.req.valid('json'))),
      idempotencyKey: c.req.valid('header')['idempotency-key'],
      seller: c.var.viewer,
    };
    return c.json(await actOnOrder(c, 'order.edited', amendOrder, amendment, lockOrderOrQuote));
  })
  .post('/:id/edit/preview', manages, orderId, amendmentBody, async (c) => {
    const { db } = c.env.shop;
    const order = await readOrder(db, c.req.valid('param').id);
    const amendment = await located(c.env.shop, order, c.req.valid('json'));
    return c.json(
      await db.transaction((tx) => previewAmendment(tx, order, amendment, c.var.viewer)),
    );
  });
