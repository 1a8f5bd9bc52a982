import { describe, expect, test } from 'vitest';
import { ADDRESS, CUSTOMER, orderFor } from '#tests/support/client.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { letExpire } from '#tests/support/sweep.ts';

const { shop, provider } = await shopWithProvider();

async function ordersOf(product: { id: string }) {
  return shop.sql('select order_id from order_items where product_id = $1', product.id);
}

describe('replacing an unpaid order', () => {
  async function unpaidOrder() {
    const tank = await shop.product({ stockOnHand: 1 });
    const buyer = await shop.customer();
    const key = crypto.randomUUID();
    const { orderId, checkoutUrl } = (await buyer.submit(orderFor([tank, 1]), key)).body;
    const read = async () => (await buyer.get(`/api/orders/${orderId}`)).body;
    return { tank, buyer, checkoutUrl, read, replacesKeys: [key] };
  }

  test('a refused successor leaves it reserved, and an accepted one takes its goods', async () => {
    const { tank, buyer, read, replacesKeys } = await unpaidOrder();
    const dearer = await shop.product({ reference: tank.reference, priceCents: 1200 });
    const refused = await buyer.submit({ ...orderFor([tank, 1]), replacesKeys });
    expect(refused.body.error.code).toBe('TOTAL_CHANGED');
    expect([(await read()).status, await shop.stockOf(tank.id)]).toEqual(['pending', 0]);

    const placed = await buyer.submit({ ...orderFor([dearer, 1]), replacesKeys }, 'segundo');
    expect((await read()).cancellation.cause).toBe('replaced');
    expect((await buyer.submit(orderFor([dearer, 1]), 'segundo')).body).toEqual(placed.body);
    const last = await buyer.post('/api/orders/last', { keys: [...replacesKeys, 'segundo'] });
    expect(last.body.order.id).toBe(placed.body.orderId);
  });

  test('other goods replace it too, but not another customer’s order', async () => {
    const { tank, buyer, read, replacesKeys } = await unpaidOrder();
    const request = { ...orderFor([await shop.product(), 1]), replacesKeys };
    const stranger = await shop.customer();
    expect((await stranger.submit(request)).status).toBe(200);
    expect((await stranger.post('/api/orders/last', { keys: replacesKeys })).body.order).toBeNull();
    expect((await read()).status).toBe('pending');

    await buyer.submit(request);
    expect([(await read()).status, await shop.stockOf(tank.id)]).toEqual(['cancelled', 1]);
  });

  test('one that was paid meanwhile stands, and nothing else is ordered', async () => {
    const { buyer, checkoutUrl, read, replacesKeys } = await unpaidOrder();
    await buyer.pay(checkoutUrl);
    const lime = await shop.product();
    const refused = await buyer.submit({ ...orderFor([lime, 1]), replacesKeys });
    expect(refused.body.error.details).toEqual({ standingOrderId: (await read()).id });
    expect(await ordersOf(lime)).toEqual([]);
  });
});

describe('totals', () => {
  test('each line is rounded half up, and the provider is asked for exactly their sum', async () => {
    const cable = await shop.product({ name: 'Cabo', unit: 'MT', priceCents: 247 });
    const nails = await shop.product({ name: 'Prego', unit: 'Kg', priceCents: 2069 });
    const buyer = await shop.customer();
    const { orderId, orderNsu } = await buyer.order([cable, 12.5], [nails, 0.5]);

    const order = (await buyer.get(`/api/orders/${orderId}`)).body;
    expect(order).toMatchObject({ subtotalCents: 4123, shippingCents: 0, totalCents: 4123 });
    expect(provider.linksFor(orderNsu)[0].items).toEqual([
      { description: '12,5 m - Cabo', quantity: 1, price: 3088 },
      { description: '0,5 kg - Prego', quantity: 1, price: 1035 },
    ]);
  });

  test('prices that floats get wrong add up to the centavo', async () => {
    const products = await Promise.all(
      [1990, 115, 435].map((priceCents) => shop.product({ priceCents })),
    );
    const order = orderFor(...products.map((product) => [product, 1] as [typeof product, number]));
    const answer = await (await shop.customer()).submit({ ...order, expectedTotalCents: 2540 });
    expect(answer.status).toBe(200);
  });

  test('a total the shopper has not seen is refused, and earlier orders keep their price', async () => {
    const cement = await shop.product({ name: 'Cimento', priceCents: 3690 });
    const buyer = await shop.customer();
    const earlier = await buyer.order([cement, 1]);
    const dearer = await shop.product({
      reference: cement.reference,
      name: 'Outro',
      priceCents: 3990,
    });

    const refused = await buyer.submit(orderFor([cement, 10]));
    expect(refused.status).toBe(409);
    expect(refused.body.error).toMatchObject({
      code: 'TOTAL_CHANGED',
      details: { totalCents: 39_900 },
    });
    expect(await ordersOf(cement)).toHaveLength(1);

    expect((await buyer.submit(orderFor([dearer, 10]))).status).toBe(200);
    const [line] = (await buyer.get(`/api/orders/${earlier.orderId}`)).body.items;
    expect(line).toMatchObject({ productName: 'Cimento', unitPriceCents: 3690 });
  });

  test('a price sent by the browser is ignored', async () => {
    const product = await shop.product({ priceCents: 5000 });
    const items = [{ productId: product.id, quantity: 1, priceCents: 100, price: 1 }];
    const answer = await (
      await shop.customer()
    ).submit({ ...orderFor(), items, expectedTotalCents: 100 });
    expect(answer.body.error.code).toBe('TOTAL_CHANGED');
  });

  test('less than R$ 1,00 is refused before an order exists', async () => {
    const elbow = await shop.product({ priceCents: 69 });
    const answer = await (await shop.customer()).submit(orderFor([elbow, 1]));
    expect(answer.body.error).toEqual({
      code: 'TOTAL_TOO_LOW',
      message: 'O valor mínimo do pedido é R$ 1,00.',
    });
    expect(await ordersOf(elbow)).toEqual([]);
  });
});

describe('quantities', () => {
  test('2,5 m³ of sand is sold and reserved as 2,5', async () => {
    const sand = await shop.product({ unit: 'M3', priceCents: 15_000, stockOnHand: 10 });
    const buyer = await shop.customer();
    const { orderId } = await buyer.order([sand, 2.5]);
    const order = (await buyer.get(`/api/orders/${orderId}`)).body;
    expect(order).toMatchObject({ totalCents: 37_500, items: [{ quantity: 2.5, unit: 'm³' }] });
    expect(await shop.stockOf(sand.id)).toBe(7.5);
  });

  test('2,5 taps are refused with a message, never rounded', async () => {
    const tap = await shop.product({ name: 'Torneira' });
    const answer = await (await shop.customer()).submit(orderFor([tap, 2.5]));
    expect(answer.status).toBe(400);
    expect(answer.body.error.message).toBe('Torneira é vendido em múltiplos de 1 un.');
  });

  test.each([0, -1, 0.0001, 1e12, '2', null])('a quantity of %j is refused', async (quantity) => {
    const { id } = await shop.product();
    const answer = await (
      await shop.customer()
    ).submit({ ...orderFor(), items: [{ productId: id, quantity }] });
    expect(answer.body.error).toMatchObject({
      code: 'INVALID_INPUT',
      message: 'Quantidade inválida',
    });
  });
});

describe('stock', () => {
  test('an old cart is told what is left, and lines of one product are added up first', async () => {
    const product = await shop.product({ name: 'Telha', stockOnHand: 6 });
    await (await shop.customer()).order([product, 5]);
    const latecomer = await shop.customer();

    const refused = await latecomer.submit(orderFor([product, 4]));
    expect(refused.status).toBe(409);
    expect(refused.body.error.message).toBe('Telha: só temos 1 un em estoque.');
    expect((await latecomer.submit(orderFor([product, 1], [product, 1]))).status).toBe(409);
    expect((await latecomer.submit(orderFor([product, 1]))).status).toBe(200);
  });

  test('an archived, unpriced or unknown product cannot be bought', async () => {
    const buyer = await shop.customer();
    const unsellable = [
      await shop.product({ isActive: false }),
      await shop.product({ priceCents: null }),
      { id: crypto.randomUUID(), priceCents: 1000 },
    ];
    for (const product of unsellable) {
      expect((await buyer.submit(orderFor([product, 1]))).body.error.code).toBe(
        'PRODUCT_UNAVAILABLE',
      );
    }
  });

  test('an unpaid order expires and gives its stock back; a paid one does not', async () => {
    const product = await shop.product({ stockOnHand: 10 });
    const buyer = await shop.customer();
    const [unpaid, paid] = [await buyer.order([product, 3]), await buyer.order([product, 2])];
    await buyer.pay(paid.checkoutUrl);
    await letExpire(shop, unpaid.orderId);
    await letExpire(shop, paid.orderId);

    expect((await buyer.get(`/api/orders/${unpaid.orderId}`)).body).toMatchObject({
      status: 'cancelled',
      paymentStatus: 'cancelled',
    });
    expect((await buyer.get(`/api/orders/${paid.orderId}`)).body.status).toBe('confirmed');
    expect(await shop.stockOf(product.id)).toBe(8);
    expect((await buyer.post(`/api/orders/${unpaid.orderId}/payment-link`)).body.error.code).toBe(
      'ORDER_CLOSED',
    );
  });

  test('a customer may cancel an order until it is paid', async () => {
    const product = await shop.product({ stockOnHand: 10 });
    const buyer = await shop.customer();
    const [unpaid, paid] = [await buyer.order([product, 3]), await buyer.order([product, 2])];
    await buyer.pay(paid.checkoutUrl);

    expect((await buyer.post(`/api/orders/${unpaid.orderId}/cancel`)).body.status).toBe(
      'cancelled',
    );
    expect((await buyer.post(`/api/orders/${paid.orderId}/cancel`)).status).toBe(409);
    expect(await shop.stockOf(product.id)).toBe(8);
  });
});

describe('the customer and the address', () => {
  test('are accepted as people type them, and frozen on the order in one form', async () => {
    const buyer = await shop.customer();
    const answer = await buyer.submit({
      ...orderFor([await shop.product(), 1]),
      customer: { ...CUSTOMER, phone: '+55 (55) 99988-7766', document: '12.abc.345/01de-35' },
      address: { ...ADDRESS, zipCode: '30.140-000', state: 'mg', complement: ' Fundos ' },
    });
    expect((await buyer.get(`/api/orders/${answer.body.orderId}`)).body).toMatchObject({
      customer: { phone: '55999887766', document: '12ABC34501DE35' },
      address: { ...ADDRESS, zipCode: '30140000', state: 'MG', complement: 'Fundos' },
    });
  });

  test('text the database cannot hold is refused as bad input', async () => {
    const order = { ...orderFor([await shop.product(), 1]), notes: 'a\u0000b' };
    expect((await (await shop.customer()).submit(order)).status).toBe(400);
  });
});
