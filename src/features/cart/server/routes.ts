import { Hono } from 'hono';
import { sessionOf } from '#features/auth/server/session-cookie.ts';
import { networkOf } from '#server/network-of.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { countAttempt } from '#server/throttle.ts';
import { cartPriceRequestSchema, estimateRequestSchema } from '../contracts.ts';
import { saveEstimate } from './estimates.ts';
import { priceCart } from './price-cart.ts';

export const cartRoutes = new Hono<ApiEnv>().post(
  '/price',
  anyone,
  validate('json', cartPriceRequestSchema),
  async (c) => {
    const { shop, clientAddress } = c.env;
    const customerId = (await sessionOf(shop, c.req.raw))?.viewer.customerId ?? null;
    const shopper = { customerId, network: networkOf(clientAddress) };
    return c.json(await priceCart(shop, c.req.valid('json'), shopper));
  },
);

export const estimateRoutes = new Hono<ApiEnv>().post(
  '/',
  anyone,
  validate('json', estimateRequestSchema),
  async (c) => {
    await countAttempt(c.env.shop.db, ['estimateByNetwork', networkOf(c.env.clientAddress)]);
    return c.json({ code: await saveEstimate(c.env.shop, c.req.valid('json')) });
  },
);
