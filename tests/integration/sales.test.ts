import { expect, test } from 'vitest';
import { ADDRESS } from '#tests/support/client.ts';
import { NEARBY } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { linkKeyOf, saleOf, salesCounter, stranger } from '#tests/support/sales-counter.ts';

// A public address with no handle: online payment is off.
const shop = await shopForThisFile({ SITE_URL: 'http://loja.example' });
const [owner, clerk] = await Promise.all([shop.staff('owner'), shop.staff('counter')]);
const counter = salesCounter(clerk);
const read = (id: string) => orderDesk(owner, id).read();
const [cement, cable] = await Promise.all([
  shop.product({ priceCents: 3690, costCents: 2718 }),
  shop.product({ priceCents: 247, unit: 'm' }),
]);
const customersWith = async (phone: string) =>
  (await shop.sql('select id from customers where phone = $1', phone)).length;

async function regular(columns: string) {
  const { orderId } = (await counter.sell(saleOf([cable, 1]))).body;
  const { customerId } = await read(orderId);
  await shop.sql(`update customers set ${columns} where id = $1`, customerId);
  return { id: customerId };
}

test('sells the worked case, records who sold it, and gives a link that opens it', async () => {
  const sale = {
    ...saleOf([cement, 10], [cable, 12.5]),
    discountBasisPoints: 500,
    shippingCents: 2500,
    address: ADDRESS,
    channel: 'whatsapp',
  };
  const [preview, { body }] = [await counter.preview(sale), await counter.sell(sale)];

  expect([preview.body.totalCents, body.totalCents]).toEqual([40489, 40489]);
  expect(preview.text).not.toMatch(/cost|2718/i);
  const seen = await shop.visitor().get(`/api/orders/${body.orderId}`, linkKeyOf(body));
  expect(seen.body).toMatchObject({
    status: 'confirmed',
    discountCents: 1999,
    balanceCents: 40489,
  });
  expect(
    await shop.sql('select seller_id, channel from orders where id = $1', body.orderId),
  ).toEqual([{ seller_id: (await clerk.viewer()).id, channel: 'whatsapp' }]);
});

test('takes the money and the goods of a nameless buyer at once', async () => {
  const bags = await shop.product({ priceCents: 1000, stockOnHand: 5 });
  const { body } = await counter.sell({
    items: [
      { productId: bags.id, quantity: 2, unitPriceCents: 950 },
      { description: 'Corte de ferro', quantity: 3, unitPriceCents: 200 },
    ],
    discountCents: 100,
    terms: 'prepaid',
    paymentMethod: 'cash',
    finish: 'handed_over',
  });

  expect(await read(body.orderId)).toMatchObject({
    status: 'delivered',
    paymentStatus: 'paid',
    paymentMethod: 'cash',
    totalCents: 2400,
    balanceCents: 0,
    items: [
      { listPriceCents: 1000, unitPriceCents: 950, priceReason: 'staff', handedOver: 2 },
      { productId: null, productName: 'Corte de ferro', handedOver: 3 },
    ],
  });
  const stock = (await owner.get(`/api/admin/products/${bags.id}`)).body;
  expect(stock).toMatchObject({ stockOnHand: 3, reserved: 0 });
});

test('a sale sent three times at once makes one order and one customer', async () => {
  const [sale, key] = [saleOf([cement, 1]), crypto.randomUUID()];
  const answers = await Promise.all([1, 2, 3].map(() => counter.sell(sale, key)));
  const { orderId } = answers[0].body;

  expect(answers.map(({ body }) => body.orderId)).toEqual([orderId, orderId, orderId]);
  expect(await customersWith(sale.customer.phone)).toBe(1);
  expect((await counter.sell(saleOf([cement, 2]), key)).body.error).toMatchObject({
    code: 'KEY_REUSED',
    details: { orderId },
  });
});

test('a refused sale leaves no customer behind', async () => {
  const sale = saleOf([await shop.product({ stockOnHand: 1 }), 2]);
  expect((await counter.sell(sale)).body.error.code).toBe('OUT_OF_STOCK');
  expect(await customersWith(sale.customer.phone)).toBe(0);
});

test("a phone finds the shop's own record, and never whoever typed it on the site", async () => {
  const customer = stranger();
  const [signUp, guest] = await Promise.all([shop.customer(), regular('note = null')]);
  await shop.sql('update orders set seller_id = null where customer_id = $1', guest.id);
  const typedIt = [(await signUp.viewer()).customerId, guest.id];
  await shop.sql('update customers set phone = $1 where id = any($2)', customer.phone, typedIt);

  const sell = async () => (await counter.sell({ ...saleOf([cement, 1]), customer })).body.orderId;
  const [first, second] = [await read(await sell()), await read(await sell())];
  expect(second.customerId).toBe(first.customerId);
  expect(typedIt).not.toContain(first.customerId);
  expect((await signUp.get(`/api/orders/${first.id}`)).status).toBe(404);
});

test("gives the lower of the customer's discount and the quantity price, outside the ceiling", async () => {
  const customer = await regular('discount_basis_points = 2000');
  const quantityPrices = [{ fromQuantity: 50, unitPriceCents: 700 }];
  const bricks = await shop.product({ priceCents: 1000, quantityPrices });
  const { body } = await counter.sell({ ...saleOf([bricks, 50], [cement, 1]), customer });

  expect((await read(body.orderId)).items).toMatchObject([
    { unitPriceCents: 700, priceReason: 'quantity' },
    { unitPriceCents: 2952, priceReason: 'customer' },
  ]);
});

test('holds Balcão to the ceiling, counting lowered prices, and not the owner', async () => {
  const items = [
    { productId: cement.id, quantity: 10, unitPriceCents: 3400 },
    { productId: cable.id, quantity: 10, unitPriceCents: 500 },
  ];
  const sale = { ...saleOf(), items, discountBasisPoints: 500 };

  expect((await counter.preview(sale)).body.overCeiling).toContain('até 10%');
  expect((await counter.sell(sale)).body.error.code).toBe('DISCOUNT_OVER_CEILING');
  expect((await salesCounter(owner).sell(sale)).status).toBe(200);
  expect((await counter.sell({ ...saleOf([cement, 3]), discountBasisPoints: 1000 })).status).toBe(
    200,
  );
});

test('two sales at once cannot pass the credit limit, and a blocked customer buys nothing', async () => {
  const customer = await regular('credit_limit_cents = 5000, due_day = 10');
  const sale = { ...saleOf([cement, 1]), customer, terms: 'on_account', finish: 'handed_over' };
  const answers = await Promise.all([counter.sell(sale), counter.sell(sale)]);
  expect(answers.flatMap(({ body }) => body.error?.code ?? [])).toEqual(['OVER_CREDIT_LIMIT']);

  const blocked = { ...saleOf([cement, 1]), customer: await regular('blocked_at = now()') };
  expect((await counter.sell(blocked)).body.error.code).toBe('CUSTOMER_BLOCKED');
});

test.each([
  ['items', { items: [] }],
  ['items.0', { items: [{ description: 'Sem preço', quantity: 1 }] }],
  ['customer', { customer: undefined }],
  ['customer.phone', { customer: { name: 'Zé', phone: '123' } }],
  ['terms', { terms: 'prepaid', finish: 'handed_over' }],
  ['terms', { terms: 'prepaid', finish: 'quote', paymentMethod: 'pix' }],
  ['discountCents', { discountCents: 3691 }],
  ['discountCents', { discountCents: 1, discountBasisPoints: 1 }],
  ['day', { day: '2020-01-01' }],
])('says what is wrong with %s in %o', async (field, change) => {
  const { status, body } = await counter.sell({ ...saleOf([cement, 1]), ...change });
  expect([status, body.error.details.fields[0].field]).toEqual([400, field]);
});

test('finds a product by barcode, reference or words, with the quantity typed before it', async () => {
  const barcode = '7891234567895';
  const { id, reference } = await shop.product({
    name: 'Trincha Xaréu 2"',
    barcode,
    costCents: 314,
  });
  const find = (search: string) =>
    clerk.get(`/api/admin/sales/products?${new URLSearchParams({ search })}`);

  for (const [search, kind, quantity] of [
    [barcode, 'code', 1],
    [`3*${barcode}`, 'code', 3],
    [`4 ${reference}`, 'code', 4],
    ['5 trincha xareu', 'words', 5],
  ] as const) {
    const { body, text } = await find(search);
    expect(body).toMatchObject({ kind, doubt: null, products: [{ id, quantity }] });
    expect(text).not.toMatch(/cost/i);
  }
  expect((await find('7891234567896')).body.products).toEqual([]);
  expect((await find('2 trinchas xareu, 10 sc cimento')).body.kind).toBe('list');
});

test("charges the zone's freight unless staff set one, and asks for one outside the zones", async () => {
  await owner.post('/api/admin/delivery/zones', NEARBY);
  const sale = { ...saleOf([cable, 1]), address: ADDRESS };
  const far = {
    ...sale,
    address: { ...ADDRESS, zipCode: '01001000', city: 'São Paulo', state: 'SP' },
  };
  const totalOf = async (body: unknown) => (await counter.sell(body)).body.totalCents;

  expect(await totalOf(sale)).toBe(247 + NEARBY.feeCents);
  expect(await totalOf({ ...sale, shippingCents: 0 })).toBe(247);
  expect((await counter.sell(far)).body.error.code).toBe('OUTSIDE_DELIVERY_AREA');
  expect(await totalOf({ ...far, shippingCents: 9000 })).toBe(9247);
});
