import { Hono } from 'hono';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { categories } from '#server/schema/catalog.ts';
import { categoryDeletionSchema, categoryMergeSchema, categorySchema } from '../admin-contracts.ts';
import {
  arranging,
  createCategory,
  deleteCategory,
  editCategory,
  mergeCategory,
} from './arrange-categories.ts';

const categoryId = validateId('CATEGORY_NOT_FOUND');

export const adminCategoryRoutes = new Hono<ApiEnv>()
  .get('/', async (c) =>
    c.json({ items: await c.env.shop.db.select().from(categories).orderBy(categories.slug) }),
  )
  .post('/', validate('json', categorySchema), async (c) =>
    c.json(await arranging(c.env.shop.db, (tx) => createCategory(tx, c.req.valid('json'))), 201),
  )
  .put('/:id', categoryId, validate('json', categorySchema), async (c) =>
    c.json(
      await arranging(c.env.shop.db, (tx) =>
        editCategory(tx, c.req.valid('param').id, c.req.valid('json')),
      ),
    ),
  )
  .post('/:id/merge', categoryId, validate('json', categoryMergeSchema), async (c) => {
    const { id } = c.req.valid('param');
    const { destinationId } = c.req.valid('json');
    await arranging(c.env.shop.db, (tx) => mergeCategory(tx, id, destinationId));
    return c.json({ destinationId });
  })
  .delete('/:id', categoryId, validate('json', categoryDeletionSchema), async (c) => {
    const { id } = c.req.valid('param');
    const { destinationId } = c.req.valid('json');
    await arranging(c.env.shop.db, (tx) => deleteCategory(tx, id, destinationId));
    return c.json({ destinationId });
  });
