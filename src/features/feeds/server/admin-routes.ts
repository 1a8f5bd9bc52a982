import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { feedReportQuerySchema } from '../contracts.ts';
import { readFeedReport } from './feed-report.ts';

export const feedRoutes = new Hono<SignedInEnv>().get(
  '/',
  requires('catalog.manage'),
  validate('query', feedReportQuerySchema),
  async (c) => c.json(await readFeedReport(c.env.shop, c.req.valid('query'))),
);
