import { findProducts } from '#features/catalog/server/product-queries.ts';
import { readDiscount } from '#features/customers/server/read-discount.ts';
import { freightFor, missingForFreeFreight, obstacleTo } from '#features/delivery/freight.ts';
import { readDeliveryOptions, withoutFullSlots } from '#features/delivery/server/read-options.ts';
import { lineName } from '#features/orders/line-name.ts';
import type { Cargo } from '#features/pricing/price-sale.ts';
import { tryCoupon } from '#features/pricing/server/apply-coupon.ts';
import { hasLiveCoupon } from '#features/pricing/server/coupon-queries.ts';
import { priceItems, type PricedItems } from '#features/pricing/server/price-items.ts';
import type { Shop } from '#server/shop.ts';
import { cartProductOf } from '../cart-product.ts';
import type { CartPriceRequest, PricedCart } from '../contracts.ts';
import { withinUnpaidLimit } from './within-unpaid-limit.ts';

/** Listed field by field, so that cost cannot reach a shopper. */
function shopperLine(line: PricedItems['lines'][number]): PricedCart['lines'][number] {
  return {
    productId: line.productId,
    productName: lineName(line),
    unit: line.unit,
    quantity: line.quantity,
    listPriceCents: line.listPriceCents,
    unitPriceCents: line.unitPriceCents,
    priceReason: line.priceReason,
    subtotalCents: line.subtotalCents,
    discountCents: line.discountCents,
  };
}

interface Shopper {
  network: string;
  /** Null for a visitor. */
  customerId: string | null;
}

/** What an order for this cart would cost now, and what would stop it. Nothing is kept or reserved. */
export async function priceCart(
  shop: Shop,
  { items, method, address, couponCode, replacedOrderId }: CartPriceRequest,
  { network, customerId }: Shopper,
): Promise<PricedCart> {
  const { db } = shop;
  const options = await readDeliveryOptions(shop, address, network);
  const shippingFor = (cargo: Cargo): number => freightFor(options, method, cargo).cents;
  const customerDiscountBasisPoints = customerId ? await readDiscount(db, customerId) : 0;
  const ids = items.map(({ productId }) => productId);
  const [priced, products, isCouponLive, offered] = await Promise.all([
    priceItems(db, items, { shippingFor, customerDiscountBasisPoints }),
    findProducts(db, ids),
    hasLiveCoupon(db),
    withinUnpaidLimit(db, options),
  ]);
  const buyer = customerId ? { customerId } : undefined;
  const claim = { sale: priced, shippingFor, buyer, replacedOrderId };
  const { sale, ...coupon } = await tryCoupon(db, couponCode, claim, network);

  const { goodsCents, kilos } = sale;
  const open = await withoutFullSlots(db, offered, { kilos, replacedOrderId });
  const delivery = method === 'delivery' ? open.delivery : null;
  return {
    lines: sale.lines.map(shopperLine),
    subtotalCents: sale.subtotalCents,
    discountCents: sale.discountCents,
    ...coupon,
    hasLiveCoupon: isCouponLive,
    freight: freightFor(options, method, sale),
    kilos,
    totalCents: sale.totalCents,
    problems: priced.problems,
    obstacle: delivery && obstacleTo(delivery, { zipCode: address.zipCode, goodsCents }),
    missingForFreeFreightCents: delivery && missingForFreeFreight(delivery, goodsCents),
    deliveryOptions: open,
    products: products.map(cartProductOf),
  };
}
