import { eq } from 'drizzle-orm';
import { differences, listed } from '#features/audit/details.ts';
import { recordChange, recordEdit } from '#features/audit/server/record.ts';
import type { Actor } from '#server/actor.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { refusalOfFields } from '#server/http/validate.ts';
import { mergeEdit, type WholeEdit } from '#server/refuse-conflicts.ts';
import { coupons } from '#server/schema/coupons.ts';
import { orders } from '#server/schema/orders.ts';
import type { CouponTerms, NewCoupon } from '../coupon-contracts.ts';
import { couponFacts } from '../coupon-facts.ts';

function refuseBackwardDays({ firstDay, lastDay }: Partial<CouponTerms>): void {
  if (firstDay && lastDay && lastDay < firstDay)
    throw refusalOfFields([{ field: 'lastDay', message: 'O último dia vem antes do primeiro' }]);
}

async function lockCoupon(tx: Transaction, id: string, strength: 'update' | 'no key update') {
  const [coupon] = await tx.select().from(coupons).where(eq(coupons.id, id)).for(strength);
  if (!coupon) throw new ShopError('NOT_FOUND', { message: 'Este cupom foi excluído.' });
  return coupon;
}

export async function createCoupon(
  tx: Transaction,
  fields: NewCoupon,
  actor: Actor,
): Promise<{ id: string }> {
  refuseBackwardDays(fields);
  const [coupon] = await tx.insert(coupons).values(fields).onConflictDoNothing().returning();
  if (!coupon) throw new ShopError('COUPON_CODE_TAKEN');
  const subject = { id: coupon.id, name: coupon.code };
  const details = listed(couponFacts(coupon));
  await recordChange(tx, { actor, action: 'coupon.created', subject, details });
  return coupon;
}

/** Orders that have it keep the discount that they were given. */
export async function editCoupon(
  tx: Transaction,
  id: string,
  edit: WholeEdit<CouponTerms>,
  actor: Actor,
): Promise<void> {
  const { id: _id, code, createdAt: _at, ...stored } = await lockCoupon(tx, id, 'no key update');
  const terms = mergeEdit<CouponTerms>(stored, edit, couponFacts);
  refuseBackwardDays(terms);
  await tx.update(coupons).set(terms).where(eq(coupons.id, id));
  const details = differences(couponFacts(stored), couponFacts(terms));
  await recordEdit(tx, { actor, action: 'coupon.edited', subject: { id, name: code }, details });
}

export async function deleteCoupon(tx: Transaction, id: string, actor: Actor): Promise<void> {
  const { code } = await lockCoupon(tx, id, 'update');
  if ((await tx.$count(orders, eq(orders.couponCode, code))) > 0)
    throw new ShopError('COUPON_WAS_USED');
  await tx.delete(coupons).where(eq(coupons.id, id));
  await recordChange(tx, { actor, action: 'coupon.deleted', subject: { id, name: code } });
}
