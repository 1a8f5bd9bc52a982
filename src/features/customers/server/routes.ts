import { Hono } from 'hono';
import { signedInOnly } from '#features/auth/server/guards.ts';
import { invitationTokenSchema } from '#features/staff/contracts.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { acceptInvitation, invitedBy } from './invitations.ts';
import type { MoveOrders } from './merge-customers.ts';

const withToken = validate('json', invitationTokenSchema);

/** For whoever holds an invitation. Each is a POST, so that the token is in no address. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- The client is typed by what Hono infers.
export function customerInvitationRoutes(moveOrders: MoveOrders) {
  return new Hono<ApiEnv>()
    .post('/check', anyone, withToken, async (c) => {
      const { fullName } = await invitedBy(c.env.shop.db, c.req.valid('json').token);
      return c.json({ fullName });
    })
    .post('/accept', signedInOnly, withToken, async (c) => {
      const { token } = c.req.valid('json');
      await acceptInvitation(c.env.shop.db, { token, viewer: c.var.viewer, moveOrders });
      return c.json({});
    });
}
