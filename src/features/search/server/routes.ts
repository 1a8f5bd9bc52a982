import { Hono } from 'hono';
import type { SignedInEnv } from '#features/auth/server/guards.ts';
import { missedSearchSchema, synonymSchema } from '../contracts.ts';
import { countMiss, dismissMiss, listMisses } from './missed-searches.ts';
import { addSynonyms, editSynonyms, listSynonyms, removeSynonyms } from './synonyms.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { productQuerySchema } from '#features/catalog/contracts.ts';
import { searchesThatFind } from '#features/catalog/server/search-products.ts';
import { suggest } from './suggest.ts';

export const searchRoutes = new Hono<ApiEnv>()
  .get('/suggestions', validate('query', productQuerySchema.pick({ search: true })), async (c) =>
    c.json(await suggest(c.env.shop.db, c.req.valid('query').search ?? '')),
  )
  // A result page comes from the cache, so it is the browser that reports it; its word is checked.
  .post('/misses', validate('json', missedSearchSchema), async (c) => {
    const { db } = c.env.shop;
    const { search } = c.req.valid('json');
    const isCounted = (await searchesThatFind(db, [search])).size === 0;
    if (isCounted) await countMiss(db, search);
    return c.json({ isCounted });
  });

export const adminSearchRoutes = new Hono<SignedInEnv>()
  .get('/misses', async (c) => {
    const { db } = c.env.shop;
    const misses = await listMisses(db);
    const solved = await searchesThatFind(
      db,
      misses.map(({ search }) => search),
    );
    return c.json({
      items: misses.map((miss) => ({ ...miss, isSolved: solved.has(miss.search) })),
    });
  })
  .delete('/misses/:id', validateId('NOT_FOUND'), async (c) => {
    await dismissMiss(c.env.shop.db, c.req.valid('param').id, c.var.viewer.id);
    return c.json({});
  })
  .get('/synonyms', async (c) => c.json({ items: await listSynonyms(c.env.shop.db) }))
  .post('/synonyms', validate('json', synonymSchema), async (c) =>
    c.json(await addSynonyms(c.env.shop.db, c.req.valid('json').names, c.var.viewer.id)),
  )
  .put('/synonyms/:id', validateId('NOT_FOUND'), validate('json', synonymSchema), async (c) =>
    c.json(
      await editSynonyms(
        c.env.shop.db,
        { ...c.req.valid('param'), ...c.req.valid('json') },
        c.var.viewer.id,
      ),
    ),
  )
  .delete('/synonyms/:id', validateId('NOT_FOUND'), async (c) =>
    c.json(await removeSynonyms(c.env.shop.db, c.req.valid('param').id, c.var.viewer.id)),
  );
