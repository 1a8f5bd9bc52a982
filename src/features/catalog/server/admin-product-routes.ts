import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import {
  adminProductQuerySchema,
  bulkChangeSchema,
  lookAlikeQuerySchema,
  newProductSchema,
  productEditSchema,
} from '../admin-product-contracts.ts';
import { unweighedQuerySchema, weighingSchema } from '../weight-contracts.ts';
import { listAdminProducts, readAdminProduct } from './admin-product-queries.ts';
import { changeInBulk } from './change-in-bulk.ts';
import { createProduct, editProduct } from './edit-product.ts';
import { listProductBrands } from './filter-products.ts';
import { findLookAlike } from './find-look-alike.ts';
import { removeProduct } from './remove-products.ts';
import { listUnweighed, weighProducts } from './weigh-products.ts';

const productId = validateId('PRODUCT_NOT_FOUND');

export const adminProductRoutes = new Hono<SignedInEnv>()
  .get('/', requires('catalog.manage'), validate('query', adminProductQuerySchema), async (c) =>
    c.json(await listAdminProducts(c.env.shop.db, c.req.valid('query'))),
  )
  .post('/', requires('catalog.manage'), validate('json', newProductSchema), async (c) => {
    const id = await createOnce(c, (tx) => createProduct(tx, c.req.valid('json'), c.var.actor));
    return c.json(await readAdminProduct(c.env.shop.db, id), 201);
  })
  .post('/bulk', requires('catalog.manage'), validate('json', bulkChangeSchema), async (c) => {
    const count = await c.env.shop.db.transaction((tx) =>
      changeInBulk(tx, c.req.valid('json'), c.var.actor),
    );
    return c.json({ count });
  })
  .get('/weights', requires('catalog.manage'), validate('query', unweighedQuerySchema), async (c) =>
    c.json(await listUnweighed(c.env.shop.db, c.req.valid('query'))),
  )
  .post('/weights', requires('catalog.manage'), validate('json', weighingSchema), async (c) =>
    c.json(
      await c.env.shop.db.transaction((tx) => weighProducts(tx, c.req.valid('json'), c.var.actor)),
    ),
  )
  .get('/brands', requires('catalog.manage'), async (c) =>
    c.json({ items: await listProductBrands(c.env.shop.db) }),
  )
  .get(
    '/look-alike',
    requires('catalog.manage'),
    validate('query', lookAlikeQuerySchema),
    async (c) =>
      c.json({ product: await findLookAlike(c.env.shop.db, c.req.valid('query').reference) }),
  )
  .get('/:id', requires('catalog.manage'), productId, async (c) =>
    c.json(await readAdminProduct(c.env.shop.db, c.req.valid('param').id)),
  )
  .patch(
    '/:id',
    requires('catalog.manage'),
    productId,
    validate('json', productEditSchema),
    async (c) =>
      c.json(
        await c.env.shop.db.transaction((tx) =>
          editProduct(tx, c.req.valid('param').id, c.req.valid('json'), c.var.actor),
        ),
      ),
  )
  .delete('/:id', requires('catalog.manage'), productId, async (c) =>
    c.json(
      await c.env.shop.db.transaction((tx) =>
        removeProduct(tx, c.req.valid('param').id, c.var.actor),
      ),
    ),
  );
