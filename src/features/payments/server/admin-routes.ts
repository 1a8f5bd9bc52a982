import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { actOnOrder } from '#features/orders/server/act-on-order.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { manualPaymentSchema, refundSchema, resolutionSchema } from '../admin-contracts.ts';
import { confirmByHand } from './confirm-by-hand.ts';
import { recordRefund } from './record-refund.ts';
import { resolvePayment } from './resolve-payment.ts';

const orderId = validateId('ORDER_NOT_FOUND');

/** `:id` is the order's. */
export const adminPaymentRoutes = new Hono<SignedInEnv>()
  .post(
    '/:id/confirm',
    requires('money.receive'),
    orderId,
    validate('json', manualPaymentSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor } = c.var;
      return c.json(
        await actOnOrder(
          c.env.shop.db,
          { id, actor, action: 'order.payment_confirmed' },
          (tx, order) => confirmByHand(tx, order, c.req.valid('json'), actor),
        ),
      );
    },
  )
  .post(
    '/:id/refund',
    requires('money.refund'),
    orderId,
    validate('json', refundSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor } = c.var;
      return c.json(
        await actOnOrder(c.env.shop.db, { id, actor, action: 'order.refunded' }, (tx, order) =>
          recordRefund(tx, order, c.req.valid('json'), actor),
        ),
      );
    },
  )
  .post(
    '/:id/resolve',
    requires('money.refund'),
    orderId,
    validate('json', resolutionSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { actor } = c.var;
      const decision = c.req.valid('json');
      const action =
        decision.resolution === 'accepted' ? 'order.payment_accepted' : 'order.payment_returned';
      return c.json(
        await actOnOrder(c.env.shop.db, { id, actor, action }, (tx, order) =>
          resolvePayment(tx, order, decision, actor),
        ),
      );
    },
  );
