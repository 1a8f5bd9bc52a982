import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { validate } from '#server/http/validate.ts';
import { digestSchema } from '../contracts.ts';
import { discardHeldList, readHeldFile, readHeldList } from './held-list.ts';

const imports = requires('catalog.import');
const digest = validate('param', digestSchema);

/** There is no route to apply it: the screen fetches the file and imports it like any other. */
export const heldListRoutes = new Hono<SignedInEnv>()
  .get('/', imports, async (c) => c.json({ held: await readHeldList(c.env.shop.db) }))
  .get('/:digest', imports, digest, async (c) =>
    c.body(await readHeldFile(c.env.shop.db, c.req.valid('param').digest), 200, {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': 'attachment',
    }),
  )
  .delete('/:digest', imports, digest, async (c) => {
    await discardHeldList(c.env.shop.db, c.req.valid('param').digest, c.var.actor);
    return c.json({ held: null });
  });
