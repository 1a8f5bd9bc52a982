import { Hono } from 'hono';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { pastedListSchema } from '../contracts.ts';
import { matchList } from './match-list.ts';

/** Changes nothing: it is a POST because a list does not fit in an address. */
export const materialListRoutes = new Hono<ApiEnv>().post(
  '/',
  anyone,
  validate('json', pastedListSchema),
  async (c) => c.json(await matchList(c.env.shop.db, c.req.valid('json').text)),
);
