import { Hono } from 'hono';
import { signedInOnly } from '#features/auth/server/guards.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { networkOf } from '#server/network-of.ts';
import { invitationTokenSchema, staffSignUpSchema } from '../contracts.ts';
import { joinWithNewAccount, joinWithOwnAccount } from './accept-invitation.ts';
import { invitationBy } from './invitations.ts';

/** For whoever holds an invitation. Each is a POST, so that the token is in no address. */
export const invitationRoutes = new Hono<ApiEnv>()
  .post('/check', anyone, validate('json', invitationTokenSchema), async (c) => {
    const { name, role } = await invitationBy(c.env.shop.db, c.req.valid('json').token);
    return c.json({ name, role });
  })
  .post('/sign-up', anyone, validate('json', staffSignUpSchema), async (c) => {
    await joinWithNewAccount(c.env.shop.db, c.req.valid('json'), networkOf(c.env.clientAddress));
    return c.json({}, 201);
  })
  .post('/accept', signedInOnly, validate('json', invitationTokenSchema), async (c) => {
    await joinWithOwnAccount(c.env.shop.db, c.req.valid('json').token, c.var.viewer);
    return c.json({});
  });
