import { and, eq, ne, type SQL } from 'drizzle-orm';
import { dayOf } from '#lib/dates.ts';
import type { Database, Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { coupons } from '#server/schema/coupons.ts';
import { orders } from '#server/schema/orders.ts';
import { countAttempt, pardonAttempt } from '#server/throttle.ts';
import { couponFault } from '../judge-coupon.ts';
import { priceSale, type Cargo, type PricedSale } from '../price-sale.ts';
import { holdsAUse } from './coupon-queries.ts';

interface Claim<Line> {
  /** Priced with no discount. */
  sale: PricedSale<Line>;
  shippingFor: (cargo: Cargo) => number;
  /** Left out: not known yet. */
  buyer?: { customerId: string } | { phone: string } | undefined;
  /** An unpaid order that this purchase is to replace, and whose use would come back. */
  replacedOrderId?: string | undefined;
}

function isOrderOf(buyer: NonNullable<Claim<unknown>['buyer']>): SQL {
  return 'phone' in buyer
    ? eq(orders.customerPhone, buyer.phone)
    : eq(orders.customerId, buyer.customerId);
}

/** Call it on every code that a shopper sends, outside any transaction. Only unknown ones count. */
export async function refuseGuessing(db: Database, code: string, network: string): Promise<void> {
  const counter = ['couponByNetwork', network] as const;
  await countAttempt(db, counter);
  if ((await db.$count(coupons, eq(coupons.code, code))) === 0)
    throw new ShopError('COUPON_NOT_FOUND');
  await pardonAttempt(db, counter);
}

/** The sale with the coupon's discount. Throws the reason why it cannot have it. */
async function applyCoupon<Line extends { quantity: number }>(
  db: Database,
  code: string,
  { sale, shippingFor, buyer, replacedOrderId }: Claim<Line>,
): Promise<PricedSale<Line>> {
  const [coupon] = await db.select().from(coupons).where(eq(coupons.code, code));
  if (!coupon) throw new ShopError('COUPON_NOT_FOUND');
  const isOther = replacedOrderId ? ne(orders.id, replacedOrderId) : undefined;
  const usesIt = and(eq(orders.couponCode, code), holdsAUse, isOther);
  const uses = await db.$count(orders, usesIt);
  const ownUses = buyer ? await db.$count(orders, and(usesIt, isOrderOf(buyer))) : 0;

  const lines = sale.lines.map((line) => ({ ...line, keptPrice: line }));
  const discounted = priceSale(lines, { discount: coupon.discount, shippingFor });
  const message = couponFault(
    { ...coupon, uses },
    {
      today: dayOf(new Date()),
      ownUses,
      subtotalCents: sale.subtotalCents,
      totalCents: { without: sale.totalCents, with: discounted.totalCents },
    },
  );
  if (message) throw new ShopError('COUPON_REFUSED', { message });
  return discounted;
}

/** For a cart, which is still priced when its coupon is refused. Spends nothing. */
export async function tryCoupon<Line extends { quantity: number }>(
  db: Database,
  code: string | undefined,
  claim: Claim<Line>,
  network: string,
): Promise<{ sale: PricedSale<Line>; couponCode: string | null; couponProblem: string | null }> {
  const without = { sale: claim.sale, couponCode: null, couponProblem: null };
  if (!code) return without;
  try {
    await refuseGuessing(db, code, network);
    return { ...without, sale: await applyCoupon(db, code, claim), couponCode: code };
  } catch (error) {
    if (!(error instanceof ShopError)) throw error;
    return { ...without, couponProblem: error.message };
  }
}

/** For the order that this transaction places: two cannot both take the last use. */
export async function spendCoupon<Line extends { quantity: number }>(
  tx: Transaction,
  code: string,
  claim: Omit<Claim<Line>, 'replacedOrderId'>,
): Promise<PricedSale<Line>> {
  await tx
    .select({ id: coupons.id })
    .from(coupons)
    .where(eq(coupons.code, code))
    .for('no key update');
  return applyCoupon(tx, code, claim);
}
