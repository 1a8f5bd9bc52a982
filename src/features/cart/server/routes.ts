import { Hono } from 'hono';
import { networkOf } from '#server/network-of.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { countAttempt } from '#server/throttle.ts';
import { estimateRequestSchema } from '../contracts.ts';
import { saveEstimate } from './estimates.ts';

export const estimateRoutes = new Hono<ApiEnv>().post(
  '/',
  anyone,
  validate('json', estimateRequestSchema),
  async (c) => {
    await countAttempt(c.env.shop.db, ['estimateByNetwork', networkOf(c.env.clientAddress)]);
    return c.json({ code: await saveEstimate(c.env.shop, c.req.valid('json')) });
  },
);
