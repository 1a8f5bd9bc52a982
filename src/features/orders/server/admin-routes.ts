import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate, validateId } from '#server/http/validate.ts';
import {
  loadSheetSchema,
  orderExportSchema,
  orderQuerySchema,
  privateNoteSchema,
  statusChangeSchema,
  trackingSchema,
  withdrawalClosingSchema,
} from '../admin-contracts.ts';
import { actOnOrder } from './act-on-order.ts';
import { changeStatus } from './change-status.ts';
import { exportOrders } from './export-orders.ts';
import { listOrders } from './list-orders.ts';
import { readOrderActivity } from './order-activity.ts';
import { addPrivateNote, correctTrackingNote } from './order-notes.ts';
import { readAdminOrder } from './read-admin-order.ts';
import { readLoad } from './read-load.ts';
import { closeWithdrawal } from './withdrawals.ts';

const orderId = validateId('ORDER_NOT_FOUND');

export const adminOrderRoutes = new Hono<SignedInEnv>()
  .get('/', requires('orders.manage'), validate('query', orderQuerySchema), async (c) =>
    c.json(await listOrders(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/activity', requires('orders.manage'), async (c) =>
    c.json(await readOrderActivity(c.env.shop.db)),
  )
  .get('/export', requires('reports.read'), validate('query', orderExportSchema), async (c) => {
    const request = c.req.valid('query');
    return c.body(await exportOrders(c.env.shop.db, request, c.var.actor), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="pedidos-${request.from}-a-${request.to}.csv"`,
    });
  })
  .get('/load', requires('orders.manage'), validate('query', loadSheetSchema), async (c) =>
    c.json({ orders: await readLoad(c.env.shop.db, c.req.valid('query').day) }),
  )
  .get('/:id', requires('orders.manage'), orderId, async (c) =>
    c.json(await readAdminOrder(c.env.shop.db, c.req.valid('param').id)),
  )
  .post(
    '/:id/status',
    requires('orders.manage'),
    orderId,
    validate('json', statusChangeSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor } = c.var;
      const { status, note } = c.req.valid('json');
      return c.json(
        await actOnOrder(
          c.env.shop.db,
          { id, actor, action: 'order.status_changed' },
          (tx, order) => changeStatus(tx, order, status, { actor, note }),
        ),
      );
    },
  )
  .post(
    '/:id/tracking',
    requires('orders.manage'),
    orderId,
    validate('json', trackingSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor } = c.var;
      return c.json(
        await actOnOrder(
          c.env.shop.db,
          { id, actor, action: 'order.tracking_corrected' },
          (tx, order) => correctTrackingNote(tx, order, { actor, ...c.req.valid('json') }),
        ),
      );
    },
  )
  .post(
    '/:id/close-withdrawal',
    requires('orders.manage'),
    orderId,
    validate('json', withdrawalClosingSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor } = c.var;
      return c.json(
        await actOnOrder(
          c.env.shop.db,
          { id, actor, action: 'order.withdrawal_closed' },
          (tx, order) => closeWithdrawal(tx, order, { actor, note: c.req.valid('json').answer }),
        ),
      );
    },
  )
  .post(
    '/:id/notes',
    requires('orders.manage'),
    orderId,
    validate('json', privateNoteSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor } = c.var;
      return c.json(
        await actOnOrder(c.env.shop.db, { id, actor, action: 'order.note_added' }, (tx, order) =>
          addPrivateNote(tx, order, { actor, ...c.req.valid('json') }),
        ),
      );
    },
  );
