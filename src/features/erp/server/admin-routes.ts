import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { newKeySchema } from '../contracts.ts';
import { createKey, listKeys, revokeKey, tokenMaker } from './api-keys.ts';
import { readListStatus } from './list-arrivals.ts';

const givesAccess = requires('staff.manage');

export const apiKeyRoutes = new Hono<SignedInEnv>()
  .get('/', givesAccess, async (c) => c.json({ items: await listKeys(c.env.shop.db) }))
  .post('/', givesAccess, validate('json', newKeySchema), async (c) => {
    const { name } = c.req.valid('json');
    const requestKey = c.req.header('Idempotency-Key') || undefined;
    const tokenFor = tokenMaker(c.env.shop.config.authSecret, requestKey);
    const id = await createOnce(c, (tx) => createKey(tx, { name, tokenFor }, c.var.actor));
    return c.json({ id, token: tokenFor(id) });
  })
  .delete('/:id', givesAccess, validateId('API_KEY_NOT_FOUND'), async (c) => {
    await revokeKey(c.env.shop.db, c.req.valid('param').id, c.var.actor);
    return c.json({ items: await listKeys(c.env.shop.db) });
  });

export const erpStatusRoutes = new Hono<SignedInEnv>().get(
  '/',
  requires('catalog.import'),
  async (c) => c.json(await readListStatus(c.env.shop.db)),
);
