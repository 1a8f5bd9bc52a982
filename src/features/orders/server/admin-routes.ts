import { Hono } from 'hono';
import type { SignedInEnv } from '#features/auth/server/guards.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { orderQuerySchema, statusChangeSchema } from '../contracts.ts';
import { changeStatus, lockOrder } from './change-status.ts';
import { listOrders, readOrder } from './order-queries.ts';

export const adminOrderRoutes = new Hono<SignedInEnv>()
  .get('/', validate('query', orderQuerySchema), async (c) =>
    c.json(await listOrders(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/:id', validateId('ORDER_NOT_FOUND'), async (c) =>
    c.json(await readOrder(c.env.shop.db, c.req.valid('param').id, c.var.viewer)),
  )
  .post(
    '/:id/status',
    validateId('ORDER_NOT_FOUND'),
    validate('json', statusChangeSchema),
    async (c) => {
      const { db } = c.env.shop;
      const { id } = c.req.valid('param');
      const { status, note } = c.req.valid('json');
      await db.transaction(async (tx) =>
        changeStatus(tx, await lockOrder(tx, id), status, { actorId: c.var.viewer.id, note }),
      );
      return c.json(await readOrder(db, id, c.var.viewer));
    },
  );
