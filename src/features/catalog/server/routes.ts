import { Hono } from 'hono';
import { ShopError } from '#server/errors.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { servePhoto } from '#server/photos/serve-photo.ts';
import { lookupQuerySchema, productQuerySchema } from '../contracts.ts';
import { listCategories } from './categories.ts';
import { loadCategoryTree } from './former-names.ts';
import { findProducts } from './product-queries.ts';
import { searchProducts } from './search-products.ts';

export const catalogRoutes = new Hono<ApiEnv>()
  .get('/products', validate('query', productQuerySchema), async (c) => {
    const { db } = c.env.shop;
    const { search, categoria, sort, ...paging } = c.req.valid('query');
    const category = categoria ? (await loadCategoryTree(db)).find(null, categoria) : null;
    if (category === undefined) return c.json({ items: [], total: 0, isApproximate: false });
    const place = category?.parentId
      ? { subcategoryId: category.id }
      : { categoryId: category?.id };
    return c.json(await searchProducts(db, search, { sort, ...place }, paging));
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
