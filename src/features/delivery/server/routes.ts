import { Hono } from 'hono';
import { addressSchema } from '#lib/fields.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { networkOf } from '#server/network-of.ts';
import { optionsQuerySchema } from '../contracts.ts';
import { toReply } from '../options-reply.ts';
import { findLocality } from './find-locality.ts';
import { readDeliveryOptions, withoutFullSlots } from './read-options.ts';

const MONTH_SECONDS = 30 * 24 * 60 * 60;

export const deliveryRoutes = new Hono<ApiEnv>()
  .get('/offers', anyone, validate('query', optionsQuerySchema), async (c) => {
    const network = networkOf(c.env.clientAddress);
    const { goodsCents, kilos, ...destination } = c.req.valid('query');
    const options = await readDeliveryOptions(c.env.shop, destination, network);
    const open = await withoutFullSlots(c.env.shop.db, options, { kilos });
    return c.json(toReply(open, { goodsCents, kilos }));
  })
  .get(
    '/zip-codes/:zipCode',
    anyone,
    validate('param', addressSchema.pick({ zipCode: true })),
    async (c) => {
      const { zipCode } = c.req.valid('param');
      const locality = await findLocality(c.env.shop, zipCode, networkOf(c.env.clientAddress));
      // A function's memory does not last, so the CDN keeps the answer too.
      c.header('Netlify-CDN-Cache-Control', `public, durable, max-age=${MONTH_SECONDS}`);
      return c.json(locality);
    },
  );
