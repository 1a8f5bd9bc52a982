import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { synonymEditSchema, synonymPreviewSchema, synonymSchema } from '../contracts.ts';
import { dismissMiss, listMisses } from './missed-searches.ts';
import { previewSynonyms } from './preview-synonyms.ts';
import { searchesThatFind } from './searches-that-find.ts';
import { addSynonyms, editSynonyms, listSynonyms, removeSynonyms } from './synonyms.ts';

export const adminSearchRoutes = new Hono<SignedInEnv>()
  .get('/misses', requires('catalog.manage'), async (c) => {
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
  .delete('/misses/:id', requires('catalog.manage'), validateId('NOT_FOUND'), async (c) => {
    await dismissMiss(c.env.shop.db, c.req.valid('param').id, c.var.actor);
    return c.json({});
  })
  .get('/synonyms', requires('catalog.manage'), async (c) =>
    c.json({ items: await listSynonyms(c.env.shop.db) }),
  )
  .get(
    '/synonyms/preview',
    requires('catalog.manage'),
    validate('query', synonymPreviewSchema),
    async (c) => {
      const { name: names, id } = c.req.valid('query');
      return c.json(await previewSynonyms(c.env.shop.db, names, id));
    },
  )
  .post('/synonyms', requires('catalog.manage'), validate('json', synonymSchema), async (c) => {
    const { names } = c.req.valid('json');
    return c.json({ id: await createOnce(c, (tx) => addSynonyms(tx, names, c.var.actor)), names });
  })
  .put(
    '/synonyms/:id',
    requires('catalog.manage'),
    validateId('NOT_FOUND'),
    validate('json', synonymEditSchema),
    async (c) =>
      c.json(
        await editSynonyms(
          c.env.shop.db,
          { ...c.req.valid('param'), ...c.req.valid('json') },
          c.var.actor,
        ),
      ),
  )
  .delete('/synonyms/:id', requires('catalog.manage'), validateId('NOT_FOUND'), async (c) =>
    c.json(await removeSynonyms(c.env.shop.db, c.req.valid('param').id, c.var.actor)),
  );
