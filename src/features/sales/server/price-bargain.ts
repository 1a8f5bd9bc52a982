import type { DeliveryOptions } from '#features/delivery/contracts.ts';
import { slotWarning } from '#features/delivery/server/claim-slot.ts';
import { readDeliveryOptions } from '#features/delivery/server/read-options.ts';
import { weightOf } from '#features/delivery/weight.ts';
import type { OrderDiscount } from '#features/pricing/order-discount.ts';
import {
  priceStaffItems,
  type PricedStaffItems,
} from '#features/pricing/server/price-staff-items.ts';
import { refuseOverCeiling } from '#features/staff/server/discount-ceiling.ts';
import { lineTotalCents, sumCents } from '#lib/money.ts';
import type { RoleHolder } from '#lib/permissions.ts';
import type { Database } from '#server/database/database.ts';
import { messageOfRefusal } from '#server/errors.ts';
import type { Shop } from '#server/shop.ts';
import type { Bargain, SalePreview } from '../admin-contracts.ts';
import { staffFreight } from '../handover.ts';
import { findCustomerId, readCustomerBrief } from './sale-customer.ts';

function discountIn({ discountBasisPoints, discountCents }: Bargain): OrderDiscount | null {
  if (discountBasisPoints) return { kind: 'percent', basisPoints: discountBasisPoints };
  return discountCents ? { kind: 'amount', cents: discountCents } : null;
}

export function priceBargain(
  db: Database,
  bargain: Bargain,
  options: DeliveryOptions,
  customerDiscountBasisPoints: number,
): Promise<PricedStaffItems> {
  return priceStaffItems(db, bargain.items, {
    customerDiscountBasisPoints,
    discount: discountIn(bargain),
    shippingFor: (cargo) => staffFreight(options, bargain, cargo).cents,
  });
}

/** A price raised on one line does not pay for one lowered on another. */
export function holdToCeiling(
  db: Database,
  seller: RoleHolder,
  { lines, goodsCents }: PricedStaffItems,
): Promise<void> {
  const untouched = lines.map(({ usualPriceCents, unitPriceCents, quantity }) =>
    lineTotalCents(Math.max(usualPriceCents, unitPriceCents), quantity),
  );
  return refuseOverCeiling(db, seller, {
    listCents: sumCents(untouched),
    chargedCents: goodsCents,
  });
}

/** Listed field by field, so that cost cannot reach the counter. Nothing is kept or reserved. */
export async function previewSale(
  shop: Shop,
  bargain: Bargain,
  seller: RoleHolder,
): Promise<SalePreview> {
  const { db } = shop;
  const { address, day, period } = bargain;
  const customerId = bargain.customer && (await findCustomerId(db, bargain.customer));
  const customer = customerId ? await readCustomerBrief(db, customerId) : null;
  const options = await readDeliveryOptions(shop, address ?? {});
  const sale = await priceBargain(db, bargain, options, customer?.discountBasisPoints ?? 0);
  return {
    lines: sale.lines.map((line) => ({
      index: line.index,
      listPriceCents: line.listPriceCents,
      usualPriceCents: line.usualPriceCents,
      unitPriceCents: line.unitPriceCents,
      priceReason: line.priceReason,
      subtotalCents: line.subtotalCents,
      discountCents: line.discountCents,
    })),
    subtotalCents: sale.subtotalCents,
    discountCents: sale.discountCents,
    freight: staffFreight(options, bargain, sale),
    weight: weightOf(sale.lines),
    slotWarning: address && day ? await slotWarning(db, { day, period, kilos: sale.kilos }) : null,
    totalCents: sale.totalCents,
    problems: sale.problems,
    overCeiling: await holdToCeiling(db, seller, sale).then(() => null, messageOfRefusal),
    customer,
  };
}
