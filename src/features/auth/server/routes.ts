import { Hono, type Context } from 'hono';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate } from '#server/http/validate.ts';
import { networkOf } from '#server/network-of.ts';
import {
  passwordChangeSchema,
  passwordResetSchema,
  recoveryLinkSchema,
  recoveryRequestSchema,
  signOutSchema,
  signUpSchema,
} from '../contracts.ts';
import { handleAuthJs } from './auth-js.ts';
import { changePassword } from './change-password.ts';
import { signedInOnly } from './guards.ts';
import { requestRecovery, resetPassword } from './recover-password.ts';
import { ownerOfLink } from './recovery-links.ts';
import { secondFactorRoutes } from './second-factor/routes.ts';
import { sessionOf, viewerHintCookie } from './session-cookie.ts';
import { endSessionsOf } from './sessions.ts';
import { signUp } from './sign-up.ts';

const authJs = (c: Context<ApiEnv>): Promise<Response> =>
  handleAuthJs(c.env.shop, c.req.raw, networkOf(c.env.clientAddress));

export const authRoutes = new Hono<ApiEnv>()
  .post('/sign-up', anyone, validate('json', signUpSchema), async (c) =>
    c.json(await signUp(c.env.shop.db, c.req.valid('json'), networkOf(c.env.clientAddress)), 201),
  )
  .get('/viewer', anyone, async (c) => {
    const viewer = (await sessionOf(c.env.shop, c.req.raw))?.viewer ?? null;
    c.header('Set-Cookie', viewerHintCookie(c.env.shop.config, viewer));
    return c.json({ viewer });
  })
  .post('/recovery', anyone, validate('json', recoveryRequestSchema), async (c) => {
    await requestRecovery(c.env.shop, c.req.valid('json').email, networkOf(c.env.clientAddress));
    return c.json({}, 202);
  })
  // A POST, so that the token is in no address.
  .post('/recovery/check', anyone, validate('json', recoveryLinkSchema), async (c) => {
    const { email, isAdmin } = await ownerOfLink(c.env.shop.db, c.req.valid('json').token);
    return c.json({ email, isAdmin });
  })
  .post('/recovery/reset', anyone, validate('json', passwordResetSchema), async (c) => {
    await resetPassword(c.env.shop.db, c.req.valid('json'), networkOf(c.env.clientAddress));
    return c.json({});
  })
  .post('/password', signedInOnly, validate('json', passwordChangeSchema), async (c) => {
    const session = { id: c.var.sessionId, viewer: c.var.viewer };
    await changePassword(c.env.shop.db, session, c.req.valid('json'));
    return c.json({});
  })
  .post('/end-sessions', signedInOnly, validate('json', signOutSchema), async (c) => {
    const keptId = c.req.valid('json').scope === 'others' ? c.var.sessionId : undefined;
    await endSessionsOf(c.env.shop.db, c.var.viewer.id, keptId);
    if (!keptId) c.header('Set-Cookie', viewerHintCookie(c.env.shop.config, null));
    return c.json({});
  })
  .route('/second-factor', secondFactorRoutes)
  // Auth.js answers from the cookie alone, which outlives a session that was revoked.
  .get('/session', anyone, async (c) =>
    (await sessionOf(c.env.shop, c.req.raw)) ? authJs(c) : c.json(null),
  )
  .on(['GET', 'POST'], '/*', anyone, authJs);
