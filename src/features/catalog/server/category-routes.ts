import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { categories } from '#server/schema/catalog.ts';
import {
  categoryDeletionSchema,
  categoryEditSchema,
  categoryMergeSchema,
  categorySchema,
} from '../admin-contracts.ts';
import { readCategory } from './arrange-categories.ts';
import { addCategory, changeCategory, joinCategory, removeCategory } from './manage-categories.ts';

const categoryId = validateId('CATEGORY_NOT_FOUND');

export const adminCategoryRoutes = new Hono<SignedInEnv>()
  .get('/', requires('catalog.manage'), async (c) =>
    c.json({ items: await c.env.shop.db.select().from(categories).orderBy(categories.slug) }),
  )
  .post('/', requires('catalog.manage'), validate('json', categorySchema), async (c) => {
    const id = await createOnce(c, (tx) => addCategory(tx, c.req.valid('json'), c.var.actor));
    const { name, parentId, slug } = await readCategory(c.env.shop.db, id);
    return c.json({ id, name, parentId, slug }, 201);
  })
  .put(
    '/:id',
    requires('catalog.manage'),
    categoryId,
    validate('json', categoryEditSchema),
    async (c) =>
      c.json(
        await changeCategory(
          c.env.shop.db,
          c.req.valid('param').id,
          c.req.valid('json'),
          c.var.actor,
        ),
      ),
  )
  .post(
    '/:id/merge',
    requires('catalog.manage'),
    categoryId,
    validate('json', categoryMergeSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { destinationId } = c.req.valid('json');
      await joinCategory(c.env.shop.db, id, destinationId, c.var.actor);
      return c.json({ destinationId });
    },
  )
  .delete(
    '/:id',
    requires('catalog.manage'),
    categoryId,
    validate('json', categoryDeletionSchema),
    async (c) => {
      const { id } = c.req.valid('param');
      const { destinationId } = c.req.valid('json');
      await removeCategory(c.env.shop.db, id, destinationId, c.var.actor);
      return c.json({ destinationId });
    },
  );
