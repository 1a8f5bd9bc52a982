import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { correctionSchema } from '../contracts.ts';
import { saveCorrection } from './corrections.ts';

export const adminMaterialListRoutes = new Hono<SignedInEnv>().put(
  '/corrections',
  requires('orders.manage'),
  validate('json', correctionSchema),
  async (c) => {
    await saveCorrection(c.env.shop.db, c.req.valid('json'), c.var.actor);
    return c.json({ ok: true });
  },
);
