import { weightOf, type LineToWeigh } from '#features/delivery/weight.ts';
import { lineTotalCents, sumCents } from '#lib/money.ts';
import { discountOn, spreadOver, type OrderDiscount } from './order-discount.ts';
import { unitPriceOf, type LineToPrice, type UnitPrice } from './unit-price.ts';

/** All that freight depends on, besides where it goes. */
export interface Cargo {
  /** After the discount. */
  goodsCents: number;
  kilos: number;
  /** By a coupon. */
  hasFreeFreight?: boolean;
}

/** Everything besides its lines that decides what a sale costs. */
export interface PricingTerms {
  /** The customer's own discount, off the list price of each unit. */
  customerDiscountBasisPoints?: number;
  discount?: OrderDiscount | null;
  /** Left out: no freight. */
  shippingFor?: (cargo: Cargo) => number;
}

export interface LinePrice extends UnitPrice {
  /** The unit price times the quantity, before the discount. */
  subtotalCents: number;
  /** Its share of the order's discount, so that a return gives back what was paid. */
  discountCents: number;
}

export interface PricedSale<Line> extends Cargo {
  lines: (Line & LinePrice)[];
  subtotalCents: number;
  discount: OrderDiscount | null;
  discountCents: number;
  shippingCents: number;
  totalCents: number;
}

/** Prices any sale. Lines come back in their order, with whatever other fields they came with. */
export function priceSale<Line extends LineToPrice & LineToWeigh>(
  lines: readonly Line[],
  { customerDiscountBasisPoints = 0, discount = null, shippingFor }: PricingTerms = {},
): PricedSale<Line> {
  const priced = lines.map((line) => {
    const price = unitPriceOf(line, customerDiscountBasisPoints);
    const subtotalCents = lineTotalCents(price.unitPriceCents, line.quantity);
    return { ...line, ...price, subtotalCents };
  });
  const subtotals = priced.map((line) => line.subtotalCents);
  const subtotalCents = sumCents(subtotals);

  const discountCents = discountOn(subtotalCents, discount);
  const shares = spreadOver(subtotals, discountCents);

  const goodsCents = subtotalCents - discountCents;
  const hasFreeFreight = discount?.kind === 'free_freight';
  const cargo = { goodsCents, kilos: weightOf(lines).kilos, hasFreeFreight };
  const shippingCents = shippingFor?.(cargo) ?? 0;
  return {
    lines: priced.map((line, index) => ({ ...line, discountCents: shares[index] ?? 0 })),
    subtotalCents,
    discount,
    discountCents,
    ...cargo,
    shippingCents,
    totalCents: goodsCents + shippingCents,
  };
}
