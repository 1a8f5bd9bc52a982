import { Hono } from 'hono';
import { validate } from '#server/http/validate.ts';
import { bothFactorsSchema, codeSchema, currentPasswordSchema } from '../../contracts.ts';
import { signedInOnly, staffOnly, type SignedInEnv } from '../guards.ts';
import { beginEnrolment, confirmEnrolment } from './enrol.ts';
import { renewRecoveryCodes, turnOffSecondFactor } from './manage.ts';
import { readSecondFactor } from './status.ts';

/** Only an admin enrols, but one who has lost the role still has the factor to look after. */
export const secondFactorRoutes = new Hono<SignedInEnv>()
  .get('/', signedInOnly, async (c) =>
    c.json(await readSecondFactor(c.env.shop.db, c.var.viewer.id)),
  )
  .post('/begin', staffOnly, validate('json', currentPasswordSchema), async (c) =>
    c.json(await beginEnrolment(c.env.shop, c.var.viewer, c.req.valid('json').currentPassword)),
  )
  .post('/confirm', staffOnly, validate('json', codeSchema), async (c) => {
    const session = { id: c.var.sessionId, viewer: c.var.viewer };
    const codes = await confirmEnrolment(c.env.shop.db, session, c.req.valid('json').code);
    return c.json({ recoveryCodes: codes });
  })
  .post('/recovery-codes', signedInOnly, validate('json', bothFactorsSchema), async (c) => {
    const codes = await renewRecoveryCodes(c.env.shop.db, c.var.viewer.id, c.req.valid('json'));
    return c.json({ recoveryCodes: codes });
  })
  .post('/turn-off', signedInOnly, validate('json', bothFactorsSchema), async (c) => {
    await turnOffSecondFactor(c.env.shop.db, c.var.viewer.id, c.req.valid('json'));
    return c.json({});
  });
