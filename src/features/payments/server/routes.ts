import { Hono } from 'hono';
import { ShopError } from '#server/errors.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import * as z from '#lib/zod.ts';
import { paymentNoticeSchema, paymentQuerySchema, providerIdField } from '../contracts.ts';
import { confirmPayment } from './confirm-payment.ts';
import { webhookSchema } from './infinitepay.ts';
import { readPaymentProgress } from './payment-progress.ts';

/** `ownNsu`: our number for the order, when the provider sent the buyer back with another. */
const verifySchema = paymentNoticeSchema.extend({ ownNsu: providerIdField.optional() });
const webhookPathSchema = z.object({ reference: providerIdField.optional() });

/**
 * None of these asks for a login: a bank's app may bring the buyer back in another browser. They
 * take an order number that cannot be guessed and tell only how far its payment has got.
 */
export const paymentRoutes = new Hono<ApiEnv>()
  .get('/status', anyone, validate('query', paymentQuerySchema), async (c) =>
    c.json(await readPaymentProgress(c.env.shop.db, c.req.valid('query').orderNsu)),
  )
  .post('/verify', anyone, validate('json', verifySchema), async (c) => {
    const { ownNsu, ...notice } = c.req.valid('json');
    await confirmPayment(c.env.shop, notice, ownNsu);
    const { paid } = await readPaymentProgress(c.env.shop.db, ownNsu ?? notice.orderNsu);
    return c.json({ paid });
  })
  .post(
    '/webhook/:reference?',
    anyone,
    validate('param', webhookPathSchema),
    validate('json', webhookSchema),
    async (c) => {
      const { reference } = c.req.valid('param');
      // 400 is the one status InfinitePay documents as "send it again", so every failure is one.
      const isRecorded = await confirmPayment(c.env.shop, c.req.valid('json'), reference).catch(
        (cause: unknown) => {
          throw new ShopError('PAYMENT_NOT_CONFIRMED', { cause });
        },
      );
      if (!isRecorded) throw new ShopError('PAYMENT_NOT_CONFIRMED');
      return c.json({ success: true });
    },
  );
