import { eq } from 'drizzle-orm';
import { Hono } from 'hono';
import { requires, type SignedInEnv } from '#features/auth/server/guards.ts';
import { onlyRow, type Database } from '#server/database/database.ts';
import { createOnce } from '#server/http/create-once.ts';
import { validate, validateId } from '#server/http/validate.ts';
import { coupons } from '#server/schema/coupons.ts';
import { couponEditSchema, newCouponSchema, type ListedCoupon } from '../coupon-contracts.ts';
import { listCoupons } from './coupon-queries.ts';
import { createCoupon, deleteCoupon, editCoupon } from './edit-coupons.ts';

const owners = requires('pricing.manage');
const couponId = validateId('NOT_FOUND');

async function readCoupon(db: Database, id: string): Promise<ListedCoupon> {
  return onlyRow(await listCoupons(db, eq(coupons.id, id)));
}

export const couponRoutes = new Hono<SignedInEnv>()
  .get('/', owners, async (c) => c.json({ items: await listCoupons(c.env.shop.db) }))
  .post('/', owners, validate('json', newCouponSchema), async (c) => {
    const id = await createOnce(c, (tx) => createCoupon(tx, c.req.valid('json'), c.var.actor));
    return c.json(await readCoupon(c.env.shop.db, id), 201);
  })
  .patch('/:id', owners, couponId, validate('json', couponEditSchema), async (c) => {
    const { db } = c.env.shop;
    const { id } = c.req.valid('param');
    await db.transaction((tx) => editCoupon(tx, id, c.req.valid('json'), c.var.actor));
    return c.json(await readCoupon(db, id));
  })
  .delete('/:id', owners, couponId, async (c) => {
    const { id } = c.req.valid('param');
    await c.env.shop.db.transaction((tx) => deleteCoupon(tx, id, c.var.actor));
    return c.json({});
  });
