import { Hono } from 'hono';
import { ShopError } from '#server/errors.ts';
import { anyone } from '#server/http/access.ts';
import type { ApiEnv } from '#server/http/api-env.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { servePhoto } from '#server/photos/serve-photo.ts';
import { lookupQuerySchema, productQuerySchema } from '../contracts.ts';
import { listCategories } from './categories.ts';
import { loadCategoryTree } from './former-names.ts';
import { findProducts } from './product-queries.ts';
import { searchProducts } from './search-products.ts';

export const catalogRoutes = new Hono<ApiEnv>()
  .get('/products', anyone, validate('query', productQuerySchema), async (c) => {
    const { db } = c.env.shop;
    const { search, categoria, sort, ...paging } = c.req.valid('query');
    const category = categoria ? (await loadCategoryTree(db)).find(null, categoria) : null;
    if (category === undefined) return c.json({ items: [], total: 0, isApproximate: false });
    const scope = category?.parentId
      ? { subcategoryId: category.id }
      : { categoryId: category?.id };
    return c.json(await searchProducts(db, search, { sort, ...scope }, paging));
  })
  .get('/products/:id', anyone, validateId('PRODUCT_NOT_FOUND'), async (c) => {
    const [product] = await findProducts(c.env.shop.db, [c.req.valid('param').id]);
    if (!product) throw new ShopError('PRODUCT_NOT_FOUND');
    return c.json(product);
  })
  .get('/lookup', anyone, validate('query', lookupQuerySchema), async (c) =>
    c.json({ items: await findProducts(c.env.shop.db, c.req.valid('query').ids) }),
  )
  .get('/photos/:key', anyone, (c) => servePhoto(c.env.shop.photos, c.req.param('key')))
  .get('/categories', anyone, async (c) => c.json({ items: await listCategories(c.env.shop.db) }));
