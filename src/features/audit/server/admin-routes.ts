import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { auditQuerySchema } from '../admin-contracts.ts';
import { listActors, listEntries } from './list-entries.ts';

/** Reading only: an admin must not be able to tidy their own trail. */
export const auditRoutes = new Hono<SignedInEnv>()
  .get('/', requires('audit.read'), validate('query', auditQuerySchema), async (c) =>
    c.json(await listEntries(c.env.shop.db, c.req.valid('query'))),
  )
  .get('/actors', requires('audit.read'), async (c) =>
    c.json({ items: await listActors(c.env.shop.db) }),
  );
