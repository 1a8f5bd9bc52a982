import { expect, test } from 'vitest';
import { ADDRESS, orderFor } from '#tests/support/client.ts';
import { NEARBY, PICKUP } from '#tests/support/delivery.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';

const { shop } = await shopWithProvider();
const admin = await shop.admin();
await admin.post('/api/admin/delivery/zones', NEARBY);
await admin.post('/api/admin/delivery/settings', PICKUP);
const cable = await shop.product({ unit: 'M', priceCents: 247, costCents: 111, pricing: 'fixed' });

const price = (body: object) => shop.visitor().post('/api/cart/price', body);
const metres = (quantity: number) => [{ productId: cable.id, quantity }];

test('a visitor is told the total that an order is then accepted at, and never the cost', async () => {
  const { body } = await price({ items: metres(12.5), address: ADDRESS });
  expect(body).toMatchObject({
    lines: [{ unitPriceCents: 247, priceReason: 'list', subtotalCents: 3088 }],
    subtotalCents: 3088,
    freight: { method: 'delivery', cents: 1500 },
    totalCents: 4588,
    missingForFreeFreightCents: 16_912,
    obstacle: null,
    problems: [],
  });

  const buyer = await shop.customer();
  const placed = await buyer.submit({ ...orderFor([cable, 12.5]), expectedTotalCents: 4588 });
  const order = await buyer.get(`/api/orders/${placed.body.orderId}`);
  expect(order.body.totalCents).toBe(4588);
  expect(JSON.stringify([body, order.body])).not.toMatch(/cost/i);
});

test.each([
  ['no address', 20, {}, null, 4940, undefined],
  ['free freight', 100, { address: ADDRESS }, 'delivery', 24_700, undefined],
  ['too little', 1, { address: ADDRESS }, null, 247, 'UNDER_DELIVERY_MINIMUM'],
  ['a far CEP', 20, { address: { zipCode: '01310100' } }, null, 4940, 'OUTSIDE_DELIVERY_AREA'],
  ['a pickup', 1, { method: 'pickup', address: ADDRESS }, 'pickup', 247, undefined],
])('%s adds no freight', async (_, quantity, destination, method, totalCents, obstacle) => {
  const { body } = await price({ items: metres(quantity), ...destination });
  expect(body).toMatchObject({ freight: { method, cents: 0 }, totalCents });
  expect(body.obstacle?.code).toBe(obstacle);
});

test('an offer is the price while it runs, beside the list price', async () => {
  const onOffer = (offerEndsAt: Date) =>
    shop.product({ priceCents: 3990, offerPriceCents: 3600, offerEndsAt });
  const products = [await onOffer(new Date('2099-01-01')), await onOffer(new Date('2020-01-01'))];
  const { body } = await price({
    items: products.map(({ id }) => ({ productId: id, quantity: 1 })),
  });
  expect(body.lines).toMatchObject([
    { listPriceCents: 3990, unitPriceCents: 3600, priceReason: 'offer' },
    { listPriceCents: 3990, unitPriceCents: 3990, priceReason: 'list' },
  ]);
});

test('says what is wrong with each line that cannot be sold', async () => {
  const tank = await shop.product({ stockOnHand: 1 });
  const gone = await shop.product({ isActive: false });
  const ones = [tank.id, tank.id, gone.id, 'damaged'].map((productId) => ({
    productId,
    quantity: 1,
  }));
  const { body } = await price({ items: [...ones, ...metres(0.05)] });
  expect(body.problems).toMatchObject([
    { code: 'OUT_OF_STOCK', productId: tank.id, available: 1 },
    { code: 'PRODUCT_UNAVAILABLE', productId: gone.id },
    { code: 'PRODUCT_UNAVAILABLE', productId: 'damaged' },
    { code: 'QUANTITY_OFF_STEP', productId: cable.id },
  ]);
  expect(JSON.stringify(body)).not.toContain(gone.name);
});

test('refuses more lines than an order can have', async () => {
  const lines = (length: number) => Array.from({ length }, () => metres(1)).flat();
  expect((await price({ items: lines(300) })).body.totalCents).toBe(74_100);
  expect(await price({ items: lines(301) })).toMatchObject({
    status: 400,
    body: { error: { message: 'Um pedido pode ter até 300 itens' } },
  });
});

test('an orçamento marks goods that are sold out, and names those that are not for sale', async () => {
  const quote = async (product: { id: string }) =>
    shop.visitor().post('/api/estimates', { items: [{ productId: product.id, quantity: 1 }] });
  const { code } = (await quote(await shop.product({ stockOnHand: 0 }))).body;
  expect((await shop.visitor().get(`/orcamento/${code}`)).text).toContain('Esgotado');
  const refused = await quote(await shop.product({ name: 'Cal Velha', isActive: false }));
  expect(refused.body.error).toMatchObject({
    code: 'PRODUCT_UNAVAILABLE',
    message: 'Cal Velha não está mais à venda.',
  });
});

test('a shared cart says what can no longer be had as it was sent', async () => {
  const scarce = await shop.product({ stockOnHand: 2 });
  const query = `i=3_RL_${cable.reference}&i=5_UN_${scarce.id}&i=1_UN_SUMIU`;
  const { text } = await shop.visitor().get(`/carrinho-compartilhado?${query}`);
  for (const news of ['por m, e não por rolo', 'Temos apenas 2 un', 'Ref. SUMIU']) {
    expect(text).toContain(news);
  }
  const empty = await shop.visitor().get('/carrinho-compartilhado');
  expect(empty.text).toContain('Este link não tem nenhum produto');
});
