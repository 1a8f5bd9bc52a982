import { expect, test } from 'vitest';
import { ADDRESS, orderFor, type Client } from '#tests/support/client.ts';
import { mailAbout, NEARBY, PICKUP } from '#tests/support/delivery.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const { shop } = await shopWithProvider();
const admin = await shop.admin();
const brick = await shop.product({ priceCents: 1000, stockOnHand: 1000 });

const order = (bricks: number, feeCents: number, extra = {}) => ({
  ...orderFor([brick, bricks]),
  expectedTotalCents: bricks * 1000 + feeCents,
  ...extra,
});
const pickup = { address: undefined, delivery: { method: 'pickup' } };

/** Only these zones exist afterwards. */
async function configure(zones: object[], settings = PICKUP) {
  const terms = await admin.post('/api/admin/delivery/settings', settings);
  for (const { id } of terms.body.zones)
    await admin.send('DELETE', `/api/admin/delivery/zones/${id}`);
  for (const zone of zones)
    expect((await admin.post('/api/admin/delivery/zones', zone)).status).toBe(200);
}

async function availableDays(): Promise<string[]> {
  return (await admin.get('/api/delivery/offers?zipCode=30130010')).body.delivery.days;
}

async function buy(buyer: Client, body: object) {
  const { orderId, checkoutUrl } = (await buyer.submit(body)).body;
  await buyer.pay(checkoutUrl);
  return orderId;
}

test('with nothing configured charges no freight, and the first zone reaches cached pages', async () => {
  await configure([], { ...PICKUP, hasPickup: false });
  const buyer = await shop.customer();
  const { orderId } = (await buyer.submit(order(1, 0))).body;
  expect((await buyer.get(`/api/orders/${orderId}`)).body).toMatchObject({
    totalCents: 1000,
    delivery: null,
  });
  expect((await buyer.submit(order(1, 0, pickup))).body.error.code).toBe('PICKUP_UNAVAILABLE');
  const productPage = async () => (await shop.visitor().get(`/produto/${brick.id}`)).text;
  expect(await productPage()).not.toContain('Frete e prazo');

  await configure([NEARBY]);
  expect(await productPage()).toContain('Frete e prazo');
  expect((await admin.get('/api/admin/dashboard/opening')).body.delivery).toBe(true);
});

test.each([
  [3, 1500],
  [19, 1500],
  [20, 0],
])(
  'charges %i bricks %i centavos of freight, though the CEP service does not know the CEP',
  async (bricks, fee) => {
    await configure([NEARBY]);
    const buyer = await shop.customer();
    const { orderId } = (await buyer.submit(order(bricks, fee))).body;
    const placed = (await buyer.get(`/api/orders/${orderId}`)).body;
    expect(placed).toMatchObject({
      shippingCents: fee,
      totalCents: bricks * 1000 + fee,
      delivery: { zoneName: NEARBY.name, zipCodeNeighborhood: null },
    });
    expect(placed.delivery.day).toBeUndefined();
  },
);

test('takes no money and holds no stock for a delivery that the shop does not make', async () => {
  await configure([NEARBY]);
  const buyer = await shop.customer();
  const stock = await shop.stockOf(brick.id);
  const refusals: [string, object][] = [
    ['TOTAL_CHANGED', order(3, 0, { shippingCents: 0, delivery: { feeCents: 0 } })],
    ['UNDER_DELIVERY_MINIMUM', order(2, 1500)],
    [
      'OUTSIDE_DELIVERY_AREA',
      order(3, 1500, { address: { ...ADDRESS, neighborhood: 'Pampulha' } }),
    ],
    ['ZIP_CODE_OF_OTHER_CITY', order(3, 1500, { address: { ...ADDRESS, zipCode: '01001000' } })],
    ['DAY_UNAVAILABLE', order(3, 1500, { delivery: { day: '2020-01-02' } })],
    ['INVALID_INPUT', order(3, 1500, { delivery: { period: 'night' } })],
    ['INVALID_INPUT', order(3, 1500, { address: undefined })],
  ];
  for (const [code, body] of refusals)
    expect((await buyer.submit(body)).body.error.code).toBe(code);
  expect(await shop.stockOf(brick.id)).toBe(stock);
});

test('a resent order keeps its day and fee after the zone has changed', async () => {
  await configure([NEARBY]);
  const buyer = await shop.customer();
  const [day] = await availableDays();
  const body = order(3, 1500, { delivery: { day } });
  const first = await buyer.submit(body, 'once');
  await configure([{ ...NEARBY, feeCents: 9900, leadDays: 20 }]);
  expect((await buyer.submit(body, 'once')).body.orderId).toBe(first.body.orderId);
  expect((await orderDesk(admin, first.body.orderId).read()).delivery.day).toBe(day);
});

test('the load holds paid deliveries that are due, overdue or without a day', async () => {
  await configure([NEARBY]);
  const buyer = await shop.customer();
  const [first, second, third] = await availableDays();
  const booked = (day?: string) => buy(buyer, order(3, 1500, { delivery: { day } }));
  const due = [await booked(first), await booked(second), await booked()];
  await booked(third);
  await buy(buyer, order(1, 0, pickup));
  await buyer.submit(order(3, 1500));
  await orderDesk(admin, await booked(second)).moveTo('shipped');

  const { orders } = (await admin.get(`/api/admin/orders/load?day=${second}`)).body;
  expect(orders.map(({ id }: { id: string }) => id)).toEqual(due);
});

test('a late withdrawal is acknowledged once, waits for the owner, and leaves with its customer', async () => {
  await configure([NEARBY]);
  const buyer = await shop.customer();
  const id = await buy(
    buyer,
    order(3, 1500, { delivery: { period: 'morning', landmark: 'Portão azul' } }),
  );
  const desk = orderDesk(admin, id);
  await desk.moveTo('delivered');
  await desk.annotate('Cliente difícil');
  await shop.sql(
    `update orders set delivered_at = delivered_at - interval '30 days' where id = $1`,
    id,
  );

  const withdraw = () => buyer.post(`/api/orders/${id}/withdrawal`, { reason: 'Sobrou tijolo' });
  for (const { body } of await Promise.all([withdraw(), withdraw()])) {
    expect(body.withdrawal).toMatchObject({ reason: 'Sobrou tijolo', closedAt: null });
  }
  await expect.poll(() => mailAbout(shop, id)).toContain('Depois do prazo');
  await expect.poll(() => mailAbout(shop, id).match(/foi registrada em/g)).toHaveLength(1);
  const waiting = async () => (await admin.get('/api/admin/orders?task=withdrawal')).body.items;
  expect(await waiting()).toMatchObject([{ id, isBeingWithdrawn: true }]);
  expect((await admin.get('/api/admin/orders/export?from=2020-01-01&to=2099-01-01')).text).toMatch(
    /Entrega;Centro de BH;;Manhã;Portão azul/,
  );
  const ownData = (await buyer.get('/api/account/export')).text;
  expect(ownData).toMatch(/Portão azul.*Sobrou tijolo/);
  expect(ownData).not.toContain('difícil');

  const { customerId } = await desk.read();
  const anonymise = () => admin.post(`/api/admin/customers/${customerId}/anonymise`);
  expect((await anonymise()).status).toBe(409);
  await admin.post(`/api/admin/orders/${id}/close-withdrawal`, { answer: 'Buscamos amanhã' });
  expect(await waiting()).toEqual([]);
  expect((await buyer.get(`/api/orders/${id}`)).body.withdrawal.answer).toBe('Buscamos amanhã');
  await expect.poll(() => mailAbout(shop, id)).toMatch(/Resposta da loja:\nBuscamos amanhã/);
  expect((await anonymise()).status).toBe(200);
  expect(JSON.stringify(await desk.read())).not.toMatch(/Portão|Sobrou|Buscamos/);
});

test('withdrawing from an unpaid order cancels it', async () => {
  await configure([NEARBY]);
  const buyer = await shop.customer();
  const { orderId } = (await buyer.submit(order(1, 0, pickup))).body;
  expect((await buyer.post(`/api/orders/${orderId}/withdrawal`, {})).body).toMatchObject({
    status: 'cancelled',
    address: null,
    delivery: { method: 'pickup', address: PICKUP.pickupAddress },
  });
});

test('a pickup is made ready and collected, never sent or delivered', async () => {
  await configure([]);
  const buyer = await shop.customer();
  const id = await buy(buyer, order(1, 0, pickup));
  await orderDesk(admin, id).moveTo('shipped');
  await orderDesk(admin, id).moveTo('delivered');
  expect((await buyer.get(`/api/orders/${id}`)).body.timeline.slice(2)).toMatchObject([
    { title: 'Pronto para retirada' },
    { title: 'Retirado' },
  ]);
  const sales = await admin.get('/api/admin/orders/export?from=2020-01-01&to=2099-01-01');
  expect(sales.text).toContain(';Retirado;');
});

test('a shop that only offers pickup refuses a delivery, until it delivers again', async () => {
  const save = (changes: object) =>
    admin.post('/api/admin/delivery/settings', { ...PICKUP, ...changes });
  await configure([]);
  expect((await save({ hasDelivery: false, hasPickup: false })).status).toBe(400);
  await save({ hasDelivery: false });
  // A caller that does not know of the switch leaves it as it is.
  expect((await save({})).body.hasDelivery).toBe(false);

  const buyer = await shop.customer();
  expect((await buyer.submit(order(1, 0))).body.error.message).toContain('não faz entregas');
  expect((await buyer.submit(order(1, 0, pickup))).status).toBe(200);

  await save({ hasDelivery: true });
  expect((await buyer.submit(order(2, 0))).status).toBe(200);
});
