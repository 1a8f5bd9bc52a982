import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { ledgerQuerySchema } from '../admin-contracts.ts';
import { readLedger } from './read-ledger.ts';

const productId = validateId('PRODUCT_NOT_FOUND');

export const adminStockRoutes = new Hono<SignedInEnv>().get(
  '/:id/ledger',
  requires('catalog.manage'),
  productId,
  validate('query', ledgerQuerySchema),
  async (c) =>
    c.json(await readLedger(c.env.shop.db, c.req.valid('param').id, c.req.valid('query'))),
);
