import { orderFor } from '../support/client.ts';
import type { TestShop } from '../support/shop.ts';
import { medianRate } from './measuring.ts';

const ORDERS = 800;
/** An account holds at most this many unpaid orders, and R$ 10.000 in them. */
const ORDERS_PER_ACCOUNT = 10;
const DEAREST_CENTS = 100_000;

/** The shop needs these, to believe the address that each buyer comes from. */
export const BEHIND_A_PROXY = { TRUSTED_PROXY: '127.0.0.1' };

let networks = 0;

/** A signed-in buyer on a network of their own, so that no limit on unpaid orders is shared. */
async function newBuyer(shop: TestShop) {
  return { buyer: await shop.customer(), from: `2001:db8:${(++networks).toString(16)}::1` };
}

function purchaseOf(
  { buyer, from }: Awaited<ReturnType<typeof newBuyer>>,
  product: { id: string; priceCents: number },
) {
  async function place(): Promise<string> {
    const headers = { 'X-Forwarded-For': from, 'Idempotency-Key': crypto.randomUUID() };
    const { status, body, text } = await buyer.post('/api/orders', orderFor([product, 1]), headers);
    if (status !== 200) throw new Error(`The order was refused: ${text}`);
    return body.checkoutUrl;
  }

  async function placeAndPay(): Promise<void> {
    const { body, text } = await buyer.pay(await place());
    if (!body.paid) throw new Error(`The payment was not confirmed: ${text}`);
  }
  return { place, placeAndPay };
}

/** Each is of one unit of a different product, whose stock is tracked. */
async function purchases(shop: TestShop) {
  const products = await shop.sql(`
    select id, price_cents::int as "priceCents" from products join stock_levels on product_id = id
    where is_active and on_hand > 20 and price_cents between 501 and ${DEAREST_CENTS}
      and offer_price_cents is null and unit = 'UN' and quantity_step = 1 and coalesce(minimum_quantity, 1) = 1
    order by id limit ${ORDERS}`);
  const buyers = await Promise.all(
    Array.from({ length: ORDERS / ORDERS_PER_ACCOUNT }, () => newBuyer(shop)),
  );
  return products.map((product, index) => purchaseOf(buyers[index % buyers.length], product));
}

/** Orders a second: up to the payment link, and on through the simulator to a confirmed payment. */
export async function orderRates(shop: TestShop) {
  const placed = await medianRate(await purchases(shop), ({ place }) => place());
  const paid = await medianRate(await purchases(shop), ({ placeAndPay }) => placeAndPay());
  return { placed, paid };
}
