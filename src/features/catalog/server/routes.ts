import { Hono } from 'hono';
import { ShopError } from '#server/errors.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { servePhoto } from '#server/photos/serve-photo.ts';
import { lookupQuerySchema, productQuerySchema } from '../contracts.ts';
import { findCategory, listCategories } from './categories.ts';
import { findProducts, listProducts } from './product-queries.ts';

export const catalogRoutes = new Hono<ApiEnv>()
  .get('/products', validate('query', productQuerySchema), async (c) => {
    const { db } = c.env.shop;
    const { search, categoria, sort, ...paging } = c.req.valid('query');
    const category = categoria ? await findCategory(db, categoria) : undefined;
    if (category === null) return c.json({ items: [], total: 0 });
    return c.json(await listProducts(db, { search, sort, categoryId: category?.id }, paging));
  })
  .get('/products/:id', validateId('PRODUCT_NOT_FOUND'), async (c) => {
    const [product] = await findProducts(c.env.shop.db, [c.req.valid('param').id]);
    if (!product) throw new ShopError('PRODUCT_NOT_FOUND');
    return c.json(product);
  })
  .get('/lookup', validate('query', lookupQuerySchema), async (c) =>
    c.json({ items: await findProducts(c.env.shop.db, c.req.valid('query').ids) }),
  )
  .get('/photos/:key', (c) => servePhoto(c.env.shop.photos, c.req.param('key')))
  .get('/categories', async (c) => c.json({ items: await listCategories(c.env.shop.db) }));
