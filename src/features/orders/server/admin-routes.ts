import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { csvHeaders } from '#server/http/csv-headers.ts';
import { idempotent, validate, validateId } from '#server/http/validate.ts';
import {
  invoiceSchema,
  loadSheetSchema,
  orderExportSchema,
  orderQuerySchema,
  privateNoteSchema,
  statusChangeSchema,
  termsChangeSchema,
  trackingSchema,
  withdrawalClosingSchema,
} from '../admin-contracts.ts';
import { handoverSchema, returnSchema } from '../goods-contracts.ts';
import { actOnOrder } from './act-on-order.ts';
import { changeStatus } from './change-status.ts';
import { changeTerms } from './change-terms.ts';
import { exportOrders } from './export-orders.ts';
import { handOverPart } from './hand-over-part.ts';
import { listOrders } from './list-orders.ts';
import { readOrderActivity } from './order-activity.ts';
import { addPrivateNote, correctTrackingNote } from './order-notes.ts';
import { readAdminOrder } from './read-admin-order.ts';
import { readLoad } from './read-load.ts';
import { recordInvoice } from './record-invoice.ts';
import { recordReturn } from './record-return.ts';
import { closeWithdrawal } from './withdrawals.ts';

const manages = requires('orders.manage');
const orderId = validateId('ORDER_NOT_FOUND');

export const adminOrderRoutes = new Hono<SignedInEnv>()
  .get('/', manages, validate('query', orderQuerySchema), async (c) =>
    c.json(await listOrders(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/activity', manages, async (c) => c.json(await readOrderActivity(c.env.shop.db)))
  .get('/export', requires('reports.read'), validate('query', orderExportSchema), async (c) => {
    const request = c.req.valid('query');
    return c.body(
      await exportOrders(c.env.shop.db, request, c.var.actor),
      200,
      csvHeaders('pedidos', request),
    );
  })
  .get('/load', manages, validate('query', loadSheetSchema), async (c) =>
    c.json({ orders: await readLoad(c.env.shop.db, c.req.valid('query').day) }),
  )
  .get('/:id', manages, orderId, async (c) =>
    c.json(await readAdminOrder(c.env.shop, c.req.valid('param').id)),
  )
  .post('/:id/status', manages, orderId, validate('json', statusChangeSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.status_changed', changeStatus, c.req.valid('json'))),
  )
  .post('/:id/terms', manages, orderId, validate('json', termsChangeSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.terms_changed', changeTerms, c.req.valid('json'))),
  )
  .post(
    '/:id/handovers',
    manages,
    orderId,
    idempotent,
    validate('json', handoverSchema),
    async (c) => {
      const part = {
        ...c.req.valid('json'),
        idempotencyKey: c.req.valid('header')['idempotency-key'],
      };
      return c.json(await actOnOrder(c, 'order.handed_over', handOverPart, part));
    },
  )
  .post('/:id/returns', manages, orderId, idempotent, validate('json', returnSchema), async (c) => {
    const goods = {
      ...c.req.valid('json'),
      idempotencyKey: c.req.valid('header')['idempotency-key'],
    };
    return c.json(await actOnOrder(c, 'order.goods_returned', recordReturn, goods));
  })
  .post('/:id/tracking', manages, orderId, validate('json', trackingSchema), async (c) =>
    c.json(
      await actOnOrder(c, 'order.tracking_corrected', correctTrackingNote, c.req.valid('json')),
    ),
  )
  .post(
    '/:id/close-withdrawal',
    manages,
    orderId,
    validate('json', withdrawalClosingSchema),
    async (c) =>
      c.json(await actOnOrder(c, 'order.withdrawal_closed', closeWithdrawal, c.req.valid('json'))),
  )
  .post('/:id/invoice', manages, orderId, validate('json', invoiceSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.invoice_recorded', recordInvoice, c.req.valid('json'))),
  )
  .post('/:id/notes', manages, orderId, validate('json', privateNoteSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.note_added', addPrivateNote, c.req.valid('json'))),
  );
