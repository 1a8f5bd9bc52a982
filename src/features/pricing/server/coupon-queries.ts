import { and, desc, eq, gte, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import { dayOf } from '#lib/dates.ts';
import type { Database } from '#server/database/database.ts';
import { coupons } from '#server/schema/coupons.ts';
import { orders } from '#server/schema/orders.ts';
import type { ListedCoupon } from '../coupon-contracts.ts';
import { couponStateOn } from '../judge-coupon.ts';

/** A cancelled order gives its use back, with no counter to keep. */
export const holdsAUse: SQL = ne(orders.state, 'cancelled');

/** The newest first. */
export async function listCoupons(db: Database, condition?: SQL): Promise<ListedCoupon[]> {
  const rows = await db
    .select({
      coupon: coupons,
      uses: sql`count(${orders.id}) filter (where ${holdsAUse})`.mapWith(Number),
      wasUsed: sql<boolean>`count(${orders.id}) > 0`,
    })
    .from(coupons)
    .leftJoin(orders, eq(orders.couponCode, coupons.code))
    .where(condition)
    .groupBy(coupons.id)
    .orderBy(desc(coupons.createdAt));
  return rows.map(({ coupon: { createdAt: _at, ...coupon }, ...use }) => ({ ...coupon, ...use }));
}

/** Without one, the checkout has no field that would send a buyer off to look for a code. */
export async function hasLiveCoupon(db: Database): Promise<boolean> {
  const today = dayOf(new Date());
  const hasNotEnded = or(isNull(coupons.lastDay), gte(coupons.lastDay, today));
  const candidates = await listCoupons(db, and(eq(coupons.isActive, true), hasNotEnded));
  return candidates.some((coupon) => couponStateOn(today, coupon) === 'live');
}

/** Zero for a coupon that has none. */
export async function readCouponMinimum(db: Database, code: string): Promise<number> {
  const [coupon] = await db
    .select({ minimumCents: coupons.minimumCents })
    .from(coupons)
    .where(eq(coupons.code, code));
  return coupon?.minimumCents ?? 0;
}
