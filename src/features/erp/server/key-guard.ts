import type { MiddlewareHandler } from 'hono';
import type { Actor } from '#server/actor.ts';
import { ShopError } from '#server/errors.ts';
import { guardFor } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { presentKey } from './api-keys.ts';

export type KeyActor = Extract<Actor, { kind: 'key' }>;

export interface KeyEnv extends ApiEnv {
  Variables: { actor: KeyActor };
}

/** It reads no cookie, and no other guard reads this header. */
export const apiKeyOnly: MiddlewareHandler<KeyEnv> = guardFor('api-key', async (c, next) => {
  const [, token] = /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '') ?? [];
  const id = token && (await presentKey(c.env.shop.db, token));
  if (!id) throw new ShopError('API_KEY_INVALID');
  c.set('actor', { kind: 'key', id });
  await next();
});
