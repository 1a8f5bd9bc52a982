import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { payeeEditSchema } from '../admin-contracts.ts';
import { changePayee } from './change-payee.ts';
import { readMailSetup, sendTestMail } from './mail-setup.ts';
import { checkHandleInUse, readPaymentSetup } from './payment-setup.ts';

const manages = requires('settings.manage');

export const setupRoutes = new Hono<SignedInEnv>()
  .get('/payment', manages, async (c) => c.json(await readPaymentSetup(c.env.shop)))
  .patch('/payment', manages, validate('json', payeeEditSchema), async (c) =>
    c.json(await changePayee(c.env.shop, c.var.viewer.id, c.req.valid('json'))),
  )
  .post('/payment/check', manages, async (c) => {
    await checkHandleInUse(c.env.shop);
    return c.json(await readPaymentSetup(c.env.shop));
  })
  .get('/mail', manages, async (c) => c.json(await readMailSetup(c.env.shop)))
  .post('/mail/test', manages, async (c) => c.json(await sendTestMail(c.env.shop, c.var.viewer)));
