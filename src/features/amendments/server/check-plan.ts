import type { Viewer } from '#features/auth/contracts.ts';
import { refuseBlocked } from '#features/customers/server/refuse-blocked.ts';
import { readStock } from '#features/inventory/server/stock-levels.ts';
import { availableFrom } from '#features/inventory/stock-level.ts';
import { chargeToAccount } from '#features/orders/server/charge-to-account.ts';
import { moneyOf } from '#features/payments/ledger.ts';
import type { LineProblem } from '#features/pricing/line-problem.ts';
import { readCouponMinimum } from '#features/pricing/server/coupon-queries.ts';
import { priceItems } from '#features/pricing/server/price-items.ts';
import { refuseOverCeiling } from '#features/staff/server/discount-ceiling.ts';
import { formatMeasure } from '#lib/measure.ts';
import { formatMoney, MAX_PRICE_CENTS } from '#lib/money.ts';
import type { Transaction } from '#server/database/database.ts';
import { ShopError } from '#server/errors.ts';
import { bargainOf, givesMoreAway } from '../bargain.ts';
import { reservedBeyond } from '../stock-changes.ts';
import type { Plan } from './plan-amendment.ts';

/** A line that is left alone, or cut down to what has already gone, is not judged again. */
async function problemsOfQuantity(
  tx: Transaction,
  { before, after }: Plan,
): Promise<LineProblem[]> {
  const changed = after.lines.flatMap(({ id, productId, quantity, handedOver }) => {
    const isAsBefore = before.lines.some((was) => was.id === id && was.quantity === quantity);
    return productId && !isAsBefore && quantity !== handedOver ? { productId, quantity } : [];
  });
  const { problems } = await priceItems(tx, changed);
  return problems.filter(
    ({ code }) => code === 'QUANTITY_OFF_STEP' || code === 'QUANTITY_UNDER_MINIMUM',
  );
}

/** Only what is added has to be in stock, and an orçamento needs none. */
async function refuseShortage(tx: Transaction, { before, after }: Plan): Promise<void> {
  if (after.state === 'quote') return;
  const added = reservedBeyond(before.lines, after.lines);
  const stock = await readStock(tx, [...added.keys()]);
  for (const { productId, productName, unit } of after.lines) {
    const available = productId ? availableFrom(stock.get(productId)) : null;
    if (!productId || available === null || (added.get(productId) ?? 0) <= available) continue;
    const message =
      available > 0
        ? `${productName}: o estoque só permite acrescentar ${formatMeasure(available, unit)}.`
        : `${productName}: não há mais em estoque.`;
    throw new ShopError('OUT_OF_STOCK', { message });
  }
}

async function holdToCeiling(
  tx: Transaction,
  { before, after }: Plan,
  seller: Viewer,
): Promise<void> {
  const minimumCents = after.couponCode ? await readCouponMinimum(tx, after.couponCode) : 0;
  const bargain = bargainOf(after, minimumCents);
  if (!givesMoreAway(bargainOf(before, minimumCents), bargain)) return;
  const cause =
    after.subtotalCents < minimumCents
      ? `O cupom vale a partir de ${formatMoney(minimumCents)} em produtos, e abaixo disso conta como desconto.`
      : undefined;
  await refuseOverCeiling(tx, seller, bargain, cause);
}

/** Throws what stands in an edit's way. To save it, lock the customer and the stock first. */
export async function checkPlan(tx: Transaction, plan: Plan, seller: Viewer): Promise<void> {
  const { before, after } = plan;
  if (Math.max(after.subtotalCents, after.totalCents) > MAX_PRICE_CENTS)
    throw new ShopError('TOTAL_TOO_HIGH');
  const [problem] = await problemsOfQuantity(tx, plan);
  if (problem) throw new ShopError(problem.code, { message: problem.message });
  await refuseShortage(tx, plan);

  if (after.subtotalCents > before.subtotalCents) await refuseBlocked(tx, after.customerId);

  await holdToCeiling(tx, plan, seller);

  const addedCents = plan.balanceCents - Math.max(0, moneyOf(before).balanceCents);
  if (after.terms === 'on_account' && addedCents > 0) {
    await chargeToAccount(tx, after.customerId, addedCents);
  }
}
