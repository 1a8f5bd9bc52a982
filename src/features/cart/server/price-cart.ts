import { findProducts } from '#features/catalog/server/product-queries.ts';
import { freightFor, missingForFreeFreight, obstacleTo } from '#features/delivery/freight.ts';
import { readDeliveryOptions } from '#features/delivery/server/read-options.ts';
import { priceItems, type PricedItems } from '#features/pricing/server/price-items.ts';
import type { Shop } from '#server/shop.ts';
import { cartProductOf } from '../cart-product.ts';
import type { CartPriceRequest, PricedCart } from '../contracts.ts';

/** Listed field by field, so that cost cannot reach a shopper. */
function shopperLine(line: PricedItems['lines'][number]): PricedCart['lines'][number] {
  return {
    productId: line.productId,
    productName: line.productName,
    unit: line.unit,
    quantity: line.quantity,
    listPriceCents: line.listPriceCents,
    unitPriceCents: line.unitPriceCents,
    priceReason: line.priceReason,
    subtotalCents: line.subtotalCents,
    discountCents: line.discountCents,
  };
}

/** What an order for this cart would cost now, and what would stop it. Nothing is kept or reserved. */
export async function priceCart(
  shop: Shop,
  { items, method, address }: CartPriceRequest,
  network: string,
): Promise<PricedCart> {
  const options = await readDeliveryOptions(shop, address, network);
  const shippingFor = (goodsCents: number): number => freightFor(options, method, goodsCents).cents;
  const ids = items.map(({ productId }) => productId);
  const [sale, products] = await Promise.all([
    priceItems(shop.db, items, { shippingFor }),
    findProducts(shop.db, ids),
  ]);

  const { goodsCents } = sale;
  const delivery = method === 'delivery' ? options.delivery : null;
  return {
    lines: sale.lines.map(shopperLine),
    subtotalCents: sale.subtotalCents,
    discountCents: sale.discountCents,
    freight: freightFor(options, method, goodsCents),
    totalCents: sale.totalCents,
    problems: sale.problems,
    obstacle: delivery && obstacleTo(delivery, { zipCode: address.zipCode, goodsCents }),
    missingForFreeFreightCents: delivery && missingForFreeFreight(delivery, goodsCents),
    deliveryOptions: options,
    products: products.map(cartProductOf),
  };
}
