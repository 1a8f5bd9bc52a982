import { lineTotalCents, sumCents } from '#lib/money.ts';
import { discountOn, spreadOver, type OrderDiscount } from './order-discount.ts';
import { unitPriceOf, type LineToPrice, type UnitPrice } from './unit-price.ts';

/** Everything besides its lines that decides what a sale costs. */
export interface PricingTerms {
  /** The customer's own discount, off the list price of each unit. */
  customerDiscountBasisPoints?: number;
  discount?: OrderDiscount | null;
  /** The freight for goods of this value, after the discount. Left out: none. */
  shippingFor?: (goodsCents: number) => number;
}

export interface LinePrice extends UnitPrice {
  /** The unit price times the quantity, before the discount. */
  subtotalCents: number;
  /** Its share of the order's discount, so that a return gives back what was paid. */
  discountCents: number;
}

export interface PricedSale<Line> {
  lines: (Line & LinePrice)[];
  subtotalCents: number;
  discount: OrderDiscount | null;
  discountCents: number;
  /** Subtotal less discount: what a minimum order and free freight look at. */
  goodsCents: number;
  shippingCents: number;
  totalCents: number;
}

/** Prices any sale. Lines come back in their order, with whatever other fields they came with. */
export function priceSale<Line extends LineToPrice>(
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
  const shippingCents = discount?.kind === 'free_freight' ? 0 : (shippingFor?.(goodsCents) ?? 0);
  return {
    lines: priced.map((line, index) => ({ ...line, discountCents: shares[index] ?? 0 })),
    subtotalCents,
    discount,
    discountCents,
    goodsCents,
    shippingCents,
    totalCents: goodsCents + shippingCents,
  };
}
