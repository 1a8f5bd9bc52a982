import { expect, test } from 'vitest';
import { ADDRESS, orderFor } from '#tests/support/client.ts';
import { mailAbout, NEARBY } from '#tests/support/delivery.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { sellSacksAndCable } from '#tests/support/sacks-and-cable.ts';

const { shop } = await shopWithProvider();
const admin = await shop.admin();
const sell = (extra = {}) => sellSacksAndCable(shop, admin, extra);
const codeOf = ({ status, body }: { status: number; body: { error?: { code: string } } }) => [
  status,
  body.error?.code,
];

/** Three units at R$ 10,00, ordered on the site. */
async function siteOrder() {
  const [buyer, product] = await Promise.all([shop.customer(), shop.product({ stockOnHand: 10 })]);
  const placed = await buyer.order([product, 3]);
  const times = (quantity: number) => [{ productId: product.id, quantity }];
  return { ...orderDesk(admin, placed.orderId), ...placed, buyer, product, times };
}

test('eight sacks instead of ten turn 404,89 into 334,78, at the old prices and on the same lines', async () => {
  const order = await sell();
  const before = await order.read();
  expect(before.totalCents).toBe(40_489);
  await shop.product({ reference: order.sacks.reference, priceCents: 5000 });

  const preview = await order.preview(order.withSacks(8));
  expect(preview.body).toMatchObject({ totalCents: 33_478, balanceCents: 33_478, obstacle: null });
  expect(preview.text).not.toContain('cost');
  expect(await order.read()).toEqual(before);

  const { body } = await order.edit(order.withSacks(8));
  expect(body).toMatchObject({
    subtotalCents: 32_608,
    discountCents: 1630,
    shippingCents: 2500,
    totalCents: 33_478,
    balanceCents: 33_478,
    version: before.version + 1,
    items: before.items.map(({ id }: { id: string }) => ({ id })),
  });
  expect(body.history.at(-1).summary).toContain('Cimento: de 10 sacos para 8 sacos');
  expect(await shop.stockOf(order.sacks.id)).toBe(12);
  const audit = await admin.get('/api/admin/audit');
  expect(audit.text).toContain('Total: de R$ 404,89 para R$ 334,78');
});

test('an old version is refused, a resend is harmless, and of two edits at once one wins', async () => {
  const order = await sell();
  const { version } = await order.read();
  const send = (sacks: number, key: string) =>
    order.edit(order.withSacks(sacks), { version }, { 'Idempotency-Key': key });

  const replies = await Promise.all([send(8, 'a'), send(8, 'a')]);
  expect(replies.map(({ status, body }) => [status, body.version])).toEqual([
    [200, version + 1],
    [200, version + 1],
  ]);
  expect(codeOf(await send(7, 'a'))).toEqual([409, 'KEY_REUSED']);
  expect(codeOf(await order.edit(order.withSacks(7), { version }))).toEqual([409, 'ORDER_CHANGED']);

  const race = [5, 6].map((sacks) => order.edit(order.withSacks(sacks), { version: version + 1 }));
  const statuses = (await Promise.all(race)).map(({ status }) => status);
  expect(statuses.toSorted((a, b) => a - b)).toEqual([200, 409]);
  expect((await order.edit(order.withSacks(statuses[0] === 200 ? 5 : 6))).body.version).toBe(
    version + 2,
  );
});

test('lines are swapped, repriced and written as free text, and the stock follows', async () => {
  const order = await sell({ discountBasisPoints: undefined });
  const nails = await shop.product({ priceCents: 1500, stockOnHand: 4 });
  const [sacksLine] = (await order.read()).items;

  const { body } = await order.edit([
    { id: sacksLine.id, quantity: 10, unitPriceCents: 3500 },
    { productId: nails.id, quantity: 1 },
    { productId: nails.id, quantity: 2 },
    { description: 'Corte de ferro', quantity: 1, unitPriceCents: 800 },
  ]);
  expect(body.items).toMatchObject([
    { id: sacksLine.id, listPriceCents: 3690, unitPriceCents: 3500, priceReason: 'staff' },
    { productId: nails.id, quantity: 3, unitPriceCents: 1500 },
    { productId: null, productName: 'Corte de ferro' },
  ]);
  expect(body.totalCents).toBe(35_000 + 4500 + 800 + 2500);
  expect([await shop.stockOf(order.cable.id), await shop.stockOf(nails.id)]).toEqual([100, 1]);
});

test('what cannot be sold is refused, and changes nothing', async () => {
  const order = await sell();
  const before = await order.read();
  const refusals: [object[], object, number, string][] = [
    [order.withSacks(21), {}, 409, 'OUT_OF_STOCK'],
    [order.withSacks(2.5), {}, 400, 'QUANTITY_OFF_STEP'],
    [order.withSacks(0), {}, 400, 'INVALID_INPUT'],
    [[], {}, 400, 'INVALID_INPUT'],
    [[{ description: 'Sem preço', quantity: 1 }], {}, 400, 'INVALID_INPUT'],
    [[{ id: crypto.randomUUID(), quantity: 1 }], {}, 409, 'LINE_NOT_FOUND'],
    [[{ productId: crypto.randomUUID(), quantity: 1 }], {}, 409, 'PRODUCT_UNAVAILABLE'],
    [order.withSacks(8), { day: '2020-01-01' }, 400, 'INVALID_INPUT'],
    [order.withSacks(8), { expectedTotalCents: 1 }, 409, 'TOTAL_CHANGED'],
  ];
  for (const [items, extra, ...refusal] of refusals) {
    expect(codeOf(await order.edit(items, extra))).toEqual(refusal);
  }
  expect(await order.read()).toEqual(before);
  expect((await order.preview(order.withSacks(21))).body.obstacle).toContain(
    'acrescentar 10 sacos',
  );

  expect((await order.edit(order.withSacks(20))).status).toBe(200);
  await order.moveTo('shipped');
  expect(codeOf(await order.edit(order.withSacks(8)))).toEqual([409, 'ALREADY_HANDED_OVER']);
});

test('a paid order that grows waits for a top-up, paid by a link for the difference', async () => {
  const order = await siteOrder();
  await order.buyer.pay(order.checkoutUrl);
  expect((await order.edit(order.times(5))).body).toMatchObject({
    status: 'confirmed',
    balanceCents: 2000,
  });
  expect((await order.moveTo('shipped')).status).toBe(409);
  await expect.poll(() => mailAbout(shop, order.orderId)).toContain('Falta pagar R$ 20,00');

  const topUp = await order.buyer.post(`/api/orders/${order.orderId}/payment-link`);
  expect((await order.buyer.pay(topUp.body.checkoutUrl)).body).toEqual({ paid: true });
  expect(await order.read()).toMatchObject({
    receivedCents: 5000,
    balanceCents: 0,
    underReviewCents: 0,
  });

  expect((await order.edit(order.times(4))).body).toMatchObject({
    balanceCents: -1000,
    isRefundDue: true,
  });
  expect((await admin.get('/api/admin/orders?task=refund')).text).toContain(order.orderId);
});

test('an unpaid order cut down to what was paid is confirmed', async () => {
  const order = await siteOrder();
  await order.transact('payment', 2000);
  expect((await order.edit(order.times(2))).body).toMatchObject({
    status: 'confirmed',
    balanceCents: 0,
  });
});

test('goods that were refunded and are then taken off the order are not owed twice', async () => {
  for (const [replacesAdjustment, balanceCents] of [
    [undefined, 0],
    [false, -1000],
  ] as const) {
    const order = await siteOrder();
    await order.confirm();
    await order.refund(1000);
    expect((await order.preview(order.times(2), { replacesAdjustment })).body.balanceCents).toBe(
      balanceCents,
    );
    expect((await order.edit(order.times(2), { replacesAdjustment })).body.balanceCents).toBe(
      balanceCents,
    );
  }
});

test('an orçamento is edited without reserving anything, even past the stock', async () => {
  const quote = await sell({ finish: 'quote' });
  const discount = { kind: 'amount', cents: 1088 };
  const { body } = await quote.edit(quote.withSacks(30), { discount });
  expect(body).toMatchObject({ totalCents: 110_700 + 2000 + 2500, balanceCents: 0 });
  expect(await shop.stockOf(quote.sacks.id)).toBe(20);
});

test('an order on account grows only within the credit limit, and can always shrink', async () => {
  const { customerId } = await (await sell()).read();
  const allow = (cents: number) =>
    shop.sql(
      'update customers set credit_limit_cents = $1, due_day = 10 where id = $2',
      cents,
      customerId,
    );
  await allow(45_000);
  const order = await sell({ customer: { id: customerId }, terms: 'on_account' });

  expect(codeOf(await order.edit(order.withSacks(12)))).toEqual([409, 'OVER_CREDIT_LIMIT']);
  expect((await order.edit(order.withSacks(11))).status).toBe(200);
  await allow(100);
  expect((await order.edit(order.withSacks(8))).status).toBe(200);
});

test("a blocked customer's order can shrink, and not grow", async () => {
  const order = await sell();
  await shop.sql(
    'update customers set blocked_at = now() where id = $1',
    (await order.read()).customerId,
  );
  expect((await order.edit(order.withSacks(11))).body.error.code).toBe('CUSTOMER_BLOCKED');
  expect((await order.edit(order.withSacks(8))).status).toBe(200);
});

test('Balcão gives no more than its ceiling, and may still trim what the owner discounted', async () => {
  const counter = await shop.staff('counter');
  const usual = await sell();
  const [line] = (await usual.read()).items;
  const at = (unitPriceCents: number) =>
    orderDesk(counter, usual.orderId).edit([{ id: line.id, quantity: 10, unitPriceCents }]);
  expect((await at(3400)).body.error.code).toBe('DISCOUNT_OVER_CEILING');
  expect((await at(3600)).status).toBe(200);

  const generous = await sell({ discountBasisPoints: 3000 });
  const desk = orderDesk(counter, generous.orderId);
  expect((await desk.edit(generous.withSacks(8))).status).toBe(200);
  expect((await desk.edit(generous.withSacks(15))).body.error.code).toBe('DISCOUNT_OVER_CEILING');
});

test('a day agreed in a shop with no zones does not make the freight free', async () => {
  const order = await siteOrder();
  const { body } = await order.edit(order.times(3), { day: '2099-03-02', period: 'morning' });
  expect(body.delivery).toMatchObject({ day: '2099-03-02', period: 'morning' });
  await expect.poll(() => mailAbout(shop, order.orderId)).toMatch(/A loja alterou[^]*A calcular/);
  expect(mailAbout(shop, order.orderId)).not.toContain('Grátis');

  const agreed = await order.edit(order.times(3), { shippingCents: 0 });
  expect(agreed.body.history.at(-1).summary).toBe('Frete: de A calcular para Grátis');
});

// Last, since it gives the shop a zone.
test("freight follows the zone's tariff and the address, unless staff set it", async () => {
  await admin.post('/api/admin/delivery/zones', NEARBY);
  const [buyer, product] = await Promise.all([shop.customer(), shop.product()]);
  const { body } = await buyer.submit({ ...orderFor([product, 5]), expectedTotalCents: 6500 });
  const desk = orderDesk(admin, body.orderId);
  const edit = (quantity: number, extra = {}) =>
    desk.edit([{ productId: product.id, quantity }], extra);
  const freight = async (quantity: number, extra = {}) =>
    (await edit(quantity, extra)).body.shippingCents;

  expect(await freight(20)).toBe(0);
  expect(await freight(1)).toBe(1500);
  expect((await edit(1, { address: null })).body).toMatchObject({
    isPickup: true,
    address: null,
    shippingCents: 0,
  });
  expect(await freight(1, { address: ADDRESS })).toBe(1500);

  const far = { ...ADDRESS, zipCode: '69900-000', city: 'Rio Branco', state: 'AC' };
  expect(codeOf(await edit(1, { address: far }))).toEqual([409, 'OUTSIDE_DELIVERY_AREA']);
  expect(await freight(1, { address: far, shippingCents: 1500 })).toBe(1500);
  expect(await freight(20, { address: ADDRESS })).toBe(1500);
  expect(JSON.stringify((await desk.read()).history)).not.toContain(ADDRESS.street);
});
