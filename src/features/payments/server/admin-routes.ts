import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { actOnOrder } from '#features/orders/server/act-on-order.ts';
import { can } from '#lib/permissions.ts';
import { ShopError } from '#server/errors.ts';
import { idempotent, validate, validateId } from '#server/http/validate.ts';
import {
  manualPaymentSchema,
  refundSchema,
  resolutionSchema,
  retentionSchema,
  reversalSchema,
  transactionSchema,
} from '../admin-contracts.ts';
import { confirmByHand } from './confirm-by-hand.ts';
import { keepMoney } from './keep-money.ts';
import { recordRefund } from './record-refund.ts';
import { recordTransaction } from './record-transaction.ts';
import { resolvePayment } from './resolve-payment.ts';
import { reverseEntry } from './reverse-entry.ts';

const receives = requires('money.receive');
const refunds = requires('money.refund');
const orderId = validateId('ORDER_NOT_FOUND');

/** `:id` is the order's. */
export const adminPaymentRoutes = new Hono<SignedInEnv>()
  .post('/:id/confirm', receives, orderId, validate('json', manualPaymentSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.payment_confirmed', confirmByHand, c.req.valid('json'))),
  )
  .post('/:id/refund', refunds, orderId, validate('json', refundSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.refunded', recordRefund, c.req.valid('json'))),
  )
  .post('/:id/resolve', refunds, orderId, validate('json', resolutionSchema), async (c) => {
    const decision = c.req.valid('json');
    const action =
      decision.resolution === 'accepted' ? 'order.payment_accepted' : 'order.payment_returned';
    return c.json(await actOnOrder(c, action, resolvePayment, decision));
  })
  .post('/:id/keep', refunds, orderId, validate('json', retentionSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.money_kept', keepMoney, c.req.valid('json'))),
  )
  .post('/:id/reverse', refunds, orderId, validate('json', reversalSchema), async (c) =>
    c.json(await actOnOrder(c, 'order.entry_reversed', reverseEntry, c.req.valid('json'))),
  );

/** Served under the orders' own path. */
export const transactionRoutes = new Hono<SignedInEnv>().post(
  '/:id/transactions',
  receives,
  orderId,
  idempotent,
  validate('json', transactionSchema),
  async (c) => {
    const transaction = {
      ...c.req.valid('json'),
      idempotencyKey: c.req.valid('header')['idempotency-key'],
    };
    const isRefund = transaction.kind === 'refund';
    if (isRefund && !can(c.var.viewer, 'money.refund')) throw new ShopError('FORBIDDEN');
    const action = isRefund ? 'order.refunded' : 'order.payment_recorded';
    return c.json(await actOnOrder(c, action, recordTransaction, transaction));
  },
);
