import type { TestShop } from '../support/shop.ts';
import { medianRate } from './measuring.ts';

const ORDERS = 800;
/** An account holds at most this many unpaid orders. */
const ORDERS_PER_ACCOUNT = 10;

/** Signed-in buyers, each with a product of their own whose stock is tracked. */
async function purchases(shop: TestShop) {
  const products = await shop.sql(`
    select id, price_cents::int as "priceCents" from products join stock_levels on product_id = id
    where on_hand > 20 and price_cents > 500 and unit = 'UN' order by id limit ${ORDERS}`);
  const buyers = await Promise.all(
    Array.from({ length: ORDERS / ORDERS_PER_ACCOUNT }, shop.customer),
  );
  return products.map((product, index) => ({ product, buyer: buyers[index % buyers.length] }));
}

/** Orders a second: up to the payment link, and on through the simulator to a confirmed payment. */
export async function orderRates(shop: TestShop) {
  const placed = await medianRate(await purchases(shop), ({ buyer, product }) =>
    buyer.order([product, 1]),
  );
  const paid = await medianRate(await purchases(shop), async ({ buyer, product }) => {
    const { checkoutUrl } = await buyer.order([product, 1]);
    const { body, text } = await buyer.pay(checkoutUrl);
    if (!body.paid) throw new Error(`The payment was not confirmed: ${text}`);
  });
  return { placed, paid };
}
