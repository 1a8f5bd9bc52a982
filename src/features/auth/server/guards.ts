import type { Context, MiddlewareHandler } from 'hono';
import { person, type Actor } from '#server/actor.ts';
import { ShopError } from '#server/errors.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import type { Viewer } from '../contracts.ts';
import { sessionOf } from './session-cookie.ts';

/** For routes mounted behind one of the guards below. */
export interface SignedInEnv extends ApiEnv {
  Variables: { viewer: Viewer; actor: Actor; sessionId: string };
}

async function identify(c: Context<SignedInEnv>): Promise<Viewer> {
  const session = await sessionOf(c.env.shop, c.req.raw);
  if (!session) throw new ShopError('UNAUTHENTICATED');
  c.set('viewer', session.viewer);
  c.set('actor', person(session.viewer.id));
  c.set('sessionId', session.id);
  return session.viewer;
}

export const signedInOnly: MiddlewareHandler<SignedInEnv> = async (c, next) => {
  await identify(c);
  await next();
};

export const adminsOnly: MiddlewareHandler<SignedInEnv> = async (c, next) => {
  const viewer = await identify(c);
  if (!viewer.isAdmin) throw new ShopError('FORBIDDEN');
  if (viewer.mustChangePassword) throw new ShopError('ADMIN_PASSWORD_TOO_SHORT');
  await next();
};
