import { expect, test } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { formatDateTime } from '#lib/dates.ts';
import { orderFor, type Client } from '#tests/support/client.ts';
import { mailAbout, NEARBY, PICKUP } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import { letExpire } from '#tests/support/sweep.ts';

const shop = await shopForThisFile({ TRUSTED_PROXY: '127.0.0.1' });
const owner = await shop.admin();
/** R$ 1.000,00 each, so ten of them are the limit. */
const pallet = await shop.product({ priceCents: 100_000, stockOnHand: 1000 });
await owner.post('/api/admin/delivery/settings', { ...PICKUP, pickupPayLaterUpToCents: 1_200_000 });
const PICKED_UP = { address: undefined, delivery: { method: 'pickup' } };

let networks = 0;

function newNetwork() {
  const from = `192.0.2.${++networks}`;
  return async (buyer: Client, pallets: number, extra: object = {}, path = '/api/orders') => {
    const headers = { 'X-Forwarded-For': from, 'Idempotency-Key': crypto.randomUUID() };
    const order = { ...orderFor([pallet, pallets]), ...PICKED_UP, ...extra };
    return (await buyer.post(path, order, headers)).body;
  };
}

async function hoursToPay({ orderId }: { orderId: string }) {
  const { expiresAt } = await orderDesk(owner, orderId).read();
  return Math.round((Date.parse(expiresAt) - Date.now()) / 3_600_000);
}

const holds = async () => (await owner.get('/api/admin/orders/holds')).body.items;
const release = async (...customerIds: string[]) =>
  (await owner.post('/api/admin/orders/holds/release', { customerIds })).body;

test('what takes an account past the limit waits an hour, and buyer and owner are told', async () => {
  const buyer = await shop.customer();
  const [first, second] = [await newNetwork()(buyer, 10), await newNetwork()(buyer, 1)];
  expect([await hoursToPay(first), await hoursToPay(second)]).toEqual([24, 1]);

  const { expiresAt } = (await buyer.get(`/api/orders/${second.orderId}`)).body;
  const mail = () => expect.poll(() => mailAbout(shop, second.orderId), { timeout: 10_000 });
  await mail().toContain(`reservados até ${formatDateTime(expiresAt)}`);
  await mail().toContain('Muito estoque reservado sem pagamento');

  await buyer.pay(first.checkoutUrl);
  expect(await hoursToPay(await newNetwork()(buyer, 9))).toBe(24);
});

test('accounts and guests of one network share the limit, even when they order at once', async () => {
  await shop.change((tx) => saveSettings(tx, { guest_checkout: 'on' }));
  const order = newNetwork();
  const buyers = await Promise.all([shop.customer(), shop.customer(), shop.customer()]);
  const placed = await Promise.all([
    ...buyers.map((buyer) => order(buyer, 6)),
    order(shop.visitor(), 6, {}, '/api/orders/guest'),
  ]);
  expect((await Promise.all(placed.map(hoursToPay))).sort((a, b) => a - b)).toEqual([1, 1, 1, 24]);
  expect(await hoursToPay(await order(await shop.customer(), 2))).toBe(24);
});

test('ordering again every hour stops working, while an order within the limit still does', async () => {
  const [buyer, order] = [await shop.customer(), newNetwork()];
  for (const hoursAgo of [3, 2, 1]) {
    const { orderId } = await order(buyer, 50);
    await shop.sql(
      `update orders set created_at = now() - make_interval(hours => $2) where id = $1`,
      orderId,
      hoursAgo,
    );
    await letExpire(shop, orderId);
  }
  expect((await order(buyer, 50)).error.code).toBe('UNPAID_LIMIT');
  expect(await hoursToPay(await order(buyer, 1))).toBe(24);
});

test('paying on delivery counts until staff take the order on, and their own sales never do', async () => {
  const [buyer, order] = [await shop.customer(), newNetwork()];
  const customer = { id: (await buyer.viewer()).customerId };
  const sale = await salesCounter(owner).sell({
    ...saleOf([pallet, 30]),
    customer,
    terms: 'prepaid',
  });
  expect(await hoursToPay(sale.body)).toBe(24);
  const granted = await order(buyer, 9);
  await orderDesk(owner, granted.orderId).payLater('on_delivery');

  const later = { terms: 'on_delivery' };
  expect((await order(buyer, 11, later)).error.code).toBe('UNPAID_LIMIT');
  const atTheLimit = await order(buyer, 10, later);
  expect((await order(buyer, 1, later)).error.code).toBe('UNPAID_LIMIT');
  await orderDesk(owner, atTheLimit.orderId).moveTo('processing');
  expect((await order(buyer, 1, later)).status).toBe('confirmed');
});

test('one action blocks the holder and frees their stock, and spares who paid meanwhile', async () => {
  const [hoarder, builder, order] = [await shop.customer(), await shop.customer(), newNetwork()];
  const ids = [(await hoarder.viewer()).customerId, (await builder.viewer()).customerId];
  const honest = await order(builder, 20);
  const stock = await shop.stockOf(pallet.id);
  await order(hoarder, 2, { terms: 'on_delivery' });
  await order(hoarder, stock - 2);
  expect((await holds())[0]).toMatchObject({
    customerId: ids[0],
    orderCount: 2,
    totalCents: stock * 100_000,
  });

  await builder.pay(honest.checkoutUrl);
  expect(await release(...ids)).toEqual({ blocked: 1, cancelled: 2, spared: 1 });
  expect(await release(...ids)).toEqual({ blocked: 1, cancelled: 0, spared: 1 });
  expect(await shop.stockOf(pallet.id)).toBe(stock);
  expect(await holds()).not.toContainEqual(expect.objectContaining({ customerId: ids[0] }));
  expect((await order(hoarder, 1)).error.code).toBe('CUSTOMER_BLOCKED');
  expect((await order(builder, 1)).status).toBe('pending');
});

test('the owner sets the limit, and the checkout offers pay on delivery only up to it', async () => {
  const save = (unpaid_limit_reais: string) =>
    owner.send('PATCH', '/api/admin/settings', {
      changes: { unpaid_limit_reais },
      seen: { unpaid_limit_reais: '10000' },
    });
  await owner.post('/api/admin/delivery/zones', { ...NEARBY, payLaterUpToCents: 1_100_000 });
  async function offeredOnDelivery() {
    const { items } = orderFor([pallet, 1]);
    const cart = { items, method: 'delivery', address: { zipCode: '30130010' } };
    const { delivery, pickup } = (await owner.post('/api/cart/price', cart)).body.deliveryOptions;
    return [delivery.payLaterUpToCents, pickup.payLaterUpToCents];
  }
  expect(await offeredOnDelivery()).toEqual([1_000_000, 1_000_000]);

  expect((await save('0')).status).toBe(400);
  expect((await save('R$ 50.000,00')).body.unpaid_limit_reais).toBe('50000');
  expect(await offeredOnDelivery()).toEqual([1_100_000, 1_200_000]);
  expect(await hoursToPay(await newNetwork()(await shop.customer(), 40))).toBe(24);
});
