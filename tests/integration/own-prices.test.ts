import { expect, test } from 'vitest';
import { orderFor, type Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();

const from = (fromQuantity: number, unitPriceCents: number) => ({ fromQuantity, unitPriceCents });
const BY_THE_PALLET = [from(10, 3500), from(50, 3200)];
const cement = () =>
  shop.product({ unit: 'SC', priceCents: 3690, stockOnHand: null, quantityPrices: BY_THE_PALLET });

const edit = (id: string, changes: object, seen: object) =>
  admin.send('PATCH', `/api/admin/products/${id}`, { changes, seen });

async function cartOf(buyer: Client, productId: string, quantity: number) {
  return (await buyer.post('/api/cart/price', { items: [{ productId, quantity }] })).body;
}

async function customerWith(discountBasisPoints: number) {
  const buyer = await shop.customer();
  const { customerId } = await buyer.viewer();
  await admin.post(`/api/admin/customers/${customerId}/discount`, { discountBasisPoints });
  return { buyer, customerId };
}

test('quantity prices are saved in order, and reach the cached product page', async () => {
  const { id } = await shop.product({ unit: 'SC', priceCents: 3690 });
  const page = async () => (await shop.visitor().get(`/produto/${id}`)).text;
  expect(await page()).not.toContain('Leve mais');

  const saved = await edit(
    id,
    { quantityPrices: BY_THE_PALLET.toReversed() },
    { quantityPrices: [] },
  );
  expect(saved.body.quantityPrices).toEqual(BY_THE_PALLET);
  expect(await page()).toMatch(/A partir de 50 sacos.*R\$ 32,00/s);
});

test('a price that is no lower, or an edit over a colleague’s, is refused, and a new unit clears them', async () => {
  const { id } = await cement();
  const seen = { quantityPrices: BY_THE_PALLET };
  const dear = await edit(id, { quantityPrices: [from(10, 3690)] }, seen);
  expect(dear.body.error.message).toBe('A partir de 10 sacos, o preço deve ser menor que R$ 36,90');
  const stale = await edit(id, { quantityPrices: [from(5, 3600)] }, { quantityPrices: [] });
  expect(stale.body.error).toMatchObject({ code: 'EDIT_CONFLICT', details: { current: seen } });

  expect((await edit(id, { brand: 'Cauê' }, { brand: null })).body).toMatchObject(seen);
  expect((await edit(id, { unit: 'KG' }, { unit: 'SC' })).body.quantityPrices).toEqual([]);
});

test.each([
  [0, 9, 3690, 'list'],
  [0, 10, 3500, 'quantity'],
  [1000, 10, 3321, 'customer'],
  [1000, 50, 3200, 'quantity'],
])(
  'with %i basis points off, %i sacks cost %i each in cart, order and sale',
  async (off, quantity, unitPriceCents, priceReason) => {
    const [product, { buyer, customerId }] = [await cement(), await customerWith(off)];
    const [line, totalCents] = [{ unitPriceCents, priceReason }, unitPriceCents * quantity];
    // The cart remembers the price that everyone sees, so it has no change to announce.
    expect(await cartOf(buyer, product.id, quantity)).toMatchObject({
      lines: [line],
      products: [{ unitPriceCents: 3690 }],
    });

    const request = { ...orderFor([product, quantity]), expectedTotalCents: totalCents };
    const { orderId } = (await buyer.submit(request)).body;
    expect((await buyer.get(`/api/orders/${orderId}`)).body.items).toMatchObject([line]);

    const sale = { customer: { id: customerId }, items: request.items, terms: 'on_delivery' };
    const sold = await admin.post('/api/admin/sales', sale, {
      'Idempotency-Key': crypto.randomUUID(),
    });
    expect(sold.body.totalCents).toBe(totalCents);
  },
);

test('a customer’s discount is on no public page, orçamento or other cart', async () => {
  const [{ id }, { buyer }] = [await cement(), await customerWith(1000)];
  expect((await buyer.get(`/produto/${id}`)).text).not.toContain('33,21');
  expect((await cartOf(shop.visitor(), id, 1)).totalCents).toBe(3690);

  const { code } = (
    await buyer.post('/api/estimates', { items: [{ productId: id, quantity: 10 }] })
  ).body;
  expect((await shop.visitor().get(`/orcamento/${code}`)).text).toContain('R$ 350,00');
});

test('a unit may cost nothing, but an order costs at least R$ 1,00', async () => {
  const { buyer } = await customerWith(6000);
  const [washer, drill] = [
    await shop.product({ priceCents: 1 }),
    await shop.product({ priceCents: 10_000 }),
  ];
  const alone = await buyer.submit({ ...orderFor([washer, 5]), expectedTotalCents: 0 });
  expect(alone.body.error.message).toBe('O valor mínimo do pedido é R$ 1,00.');

  const both = await buyer.submit({
    ...orderFor([washer, 5], [drill, 1]),
    expectedTotalCents: 4000,
  });
  expect((await buyer.pay(both.body.checkoutUrl)).body.paid).toBe(true);
});
