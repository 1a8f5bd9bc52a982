import type { Context, MiddlewareHandler } from 'hono';
import { can, type Permission } from '#lib/permissions.ts';
import { person, type Actor } from '#server/actor.ts';
import { ShopError } from '#server/errors.ts';
import { guardFor } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import type { Viewer } from '../contracts.ts';
import { sessionOf } from './session-cookie.ts';

/** For routes that name one of the guards below. */
export interface SignedInEnv extends ApiEnv {
  Variables: { viewer: Viewer; actor: Actor; sessionId: string };
}

type Guard = MiddlewareHandler<SignedInEnv>;

async function identify(c: Context<SignedInEnv>): Promise<Viewer> {
  // A guard over the route's prefix may have read the session already.
  if ('viewer' in (c.var as object)) return c.var.viewer;

  const session = await sessionOf(c.env.shop, c.req.raw);
  if (!session) throw new ShopError('UNAUTHENTICATED');
  c.set('viewer', session.viewer);
  c.set('actor', person(session.viewer.id));
  c.set('sessionId', session.id);
  return session.viewer;
}

async function identifyStaff(c: Context<SignedInEnv>): Promise<Viewer> {
  const viewer = await identify(c);
  if (!viewer.role) throw new ShopError('FORBIDDEN');
  if (viewer.mustChangePassword) throw new ShopError('ADMIN_PASSWORD_TOO_SHORT');
  return viewer;
}

export const signedInOnly: Guard = guardFor('signed-in', async (c, next) => {
  await identify(c);
  await next();
});

export const staffOnly: Guard = guardFor('staff', async (c, next) => {
  await identifyStaff(c);
  await next();
});

export function requires(permission: Permission): Guard {
  return guardFor(permission, async (c, next) => {
    if (!can(await identifyStaff(c), permission)) throw new ShopError('FORBIDDEN');
    await next();
  });
}
