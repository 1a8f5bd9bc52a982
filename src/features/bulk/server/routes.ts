import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { bulkRequestSchema } from '../contracts.ts';
import { stageBulkEdit } from './stage-bulk-edit.ts';

export const bulkRoutes = new Hono<SignedInEnv>().post(
  '/',
  requires('catalog.import'),
  validate('json', bulkRequestSchema),
  async (c) => c.json(await stageBulkEdit(c.env.shop.db, c.req.valid('json'), c.var.actor), 201),
);
