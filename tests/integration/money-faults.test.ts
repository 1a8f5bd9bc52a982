import { expect, test } from 'vitest';
import { orderFor } from '#tests/support/client.ts';
import { PICKUP } from '#tests/support/delivery.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { importDesk } from '#tests/support/import-desk.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { letExpire } from '#tests/support/sweep.ts';

const { shop, provider } = await shopWithProvider();
const admin = await shop.admin();
await admin.post('/api/admin/delivery/settings', PICKUP);

type Product = Awaited<ReturnType<typeof shop.product>>;
const goods = (priceCents: number) => shop.product({ priceCents, stockOnHand: 10 });
const stockOf = async ({ id }: Product) => (await admin.get(`/api/admin/products/${id}`)).body;

async function sell(product: Product, quantity: number, extra = {}) {
  const buyer = await shop.customer();
  const placed = await buyer.submit({ ...orderFor([product, quantity]), ...extra });
  const { orderId, orderNsu, checkoutUrl } = placed.body;

  return {
    ...orderDesk(admin, orderId),
    buyer,
    orderId,
    orderNsu,
    pay: () => buyer.pay(checkoutUrl),
    /** The owner's lists of money that show this order. */
    async lists() {
      const tasks = ['pay', 'collect', 'refund', 'review'];
      const lists = await Promise.all(
        tasks.map((task) => admin.get(`/api/admin/orders?task=${task}`)),
      );
      return tasks.filter((_, index) => lists[index].text.includes(orderId));
    },
  };
}

async function paidSale(...args: Parameters<typeof sell>) {
  const sale = await sell(...args);
  await sale.pay();
  return sale;
}

test('cash and then Pix are both received, and refunding the extra leaves the order standing', async () => {
  const sale = await sell(await goods(11_500), 1);
  await sale.confirm();
  await sale.pay();
  expect((await sale.resolve('accepted')).body).toMatchObject({
    receivedCents: 23_000,
    balanceCents: -11_500,
  });
  expect(await sale.lists()).toEqual(['refund']);

  expect((await sale.refund(11_500)).body).toMatchObject({
    status: 'confirmed',
    paymentStatus: 'paid',
    balanceCents: 0,
  });
  expect(await sale.lists()).toEqual([]);
});

test('a form that was overtaken is refused, so neither cash nor a note seems saved', async () => {
  const sale = await paidSale(await goods(11_500), 1);
  expect((await sale.confirm({ note: 'Pagou no balcão' })).status).toBe(409);
  expect(await sale.read()).toMatchObject({ receivedCents: 11_500, paymentStatus: 'approved' });

  await sale.moveTo('shipped');
  const overtaken = await sale.moveTo('shipped', 'Placa ABC1D23');
  expect([overtaken.status, overtaken.body.error.message]).toEqual([
    409,
    expect.stringContaining('Placa ABC1D23'),
  ]);
});

test('a cancelled order stays to be refunded until the last centavo is returned or kept', async () => {
  const sale = await paidSale(await goods(3890), 5);
  await sale.moveTo('cancelled');
  const { balanceCents, customerId } = (await sale.refund(1945)).body;
  const anonymise = () => admin.post(`/api/admin/customers/${customerId}/anonymise`);
  expect([balanceCents, await sale.lists()]).toEqual([-17_505, ['refund']]);
  expect((await anonymise()).body.error.code).toBe('CUSTOMER_HAS_OPEN_ORDERS');

  await sale.refund(15_005, 1945);
  await admin.post(`/api/admin/payments/${sale.orderId}/keep`, {
    amountCents: 2500,
    reason: 'Frete',
  });
  expect(await sale.lists()).toEqual([]);
  expect((await anonymise()).status).toBe(200);
});

test('an order that is refunded, paid again and cancelled again owes a refund', async () => {
  const sale = await paidSale(await goods(3890), 1);
  await sale.moveTo('cancelled');
  await sale.refund(3890);
  await sale.pay();
  expect((await sale.resolve('accepted')).body.status).toBe('confirmed');
  expect((await sale.moveTo('cancelled')).body).toMatchObject({
    balanceCents: -3890,
    isRefundDue: true,
  });
  expect(await sale.lists()).toEqual(['refund']);
});

test('a late payment that was nearly all refunded cannot pay for the order', async () => {
  const sale = await sell(await goods(10_000), 1);
  await sale.moveTo('cancelled');
  await sale.pay();
  await sale.refund(9900);
  expect((await sale.resolve('accepted')).status).toBe(409);
  expect(await sale.read()).toMatchObject({ status: 'cancelled', balanceCents: -100 });
});

test('a first count finds what was sold while the product was untracked', async () => {
  const product = await shop.product();
  const sale = await paidSale(product, 10);
  const count = { changes: { stockOnHand: 10 }, seen: { stockOnHand: null } };
  await admin.send('PATCH', `/api/admin/products/${product.id}`, count);
  expect(await stockOf(product)).toMatchObject({ stockOnHand: 10, reserved: 10, available: 0 });
  expect((await sale.buyer.submit(orderFor([product, 10]))).status).toBe(409);

  await sale.moveTo('shipped');
  expect(await stockOf(product)).toMatchObject({ stockOnHand: 0, reserved: 0 });
});

type Sale = Awaited<ReturnType<typeof sell>>;
test.each([
  ['refunded in full', (sale: Sale) => sale.refund(8000)],
  ['cancelled', (sale: Sale) => sale.moveTo('cancelled')],
])('a pickup that is ready and then %s is off, with its stock back', async (_, end) => {
  const product = await goods(2000);
  const sale = await paidSale(product, 4, { address: undefined, delivery: { method: 'pickup' } });
  await sale.moveTo('shipped');
  expect(await stockOf(product)).toMatchObject({ stockOnHand: 10, reserved: 4 });

  expect((await end(sale)).body.status).toBe('cancelled');
  expect(await stockOf(product)).toMatchObject({ stockOnHand: 10, reserved: 0 });
});

test('goods that were shipped are not deducted again when their order reopens', async () => {
  const product = await goods(4500);
  const sale = await paidSale(product, 3);
  await sale.moveTo('shipped');
  await sale.moveTo('cancelled');
  await sale.pay();
  await sale.resolve('accepted');
  expect((await sale.moveTo('shipped')).body.status).toBe('shipped');
  expect(await stockOf(product)).toMatchObject({ stockOnHand: 7, reserved: 0 });
});

test('an order waits past its deadline while its payment is under review', async () => {
  const sale = await sell(await goods(5000), 1);
  const { notice } = await sale.buyer.pay(await provider.makeLink(crypto.randomUUID(), 5000));
  await sale.buyer.post('/api/payments/verify', { ...notice, ownNsu: sale.orderNsu });
  await letExpire(shop, sale.orderId);
  expect(await sale.read()).toMatchObject({ status: 'pending', underReviewCents: 5000 });
  expect(await sale.lists()).toEqual(['review']);

  expect((await sale.resolve('accepted')).body).toMatchObject({
    status: 'confirmed',
    balanceCents: 0,
  });
});

test('an import cannot change the unit of a product that orders have reserved', async () => {
  const product = await goods(2000);
  await sell(product, 4);
  const staged = await importDesk(admin).stage([
    'referencia;nome;unidade',
    `${product.reference};${product.name};KG`,
  ]);
  await staged.apply();
  expect(JSON.stringify(staged.preview)).toContain('trocar a unidade');
  expect(await stockOf(product)).toMatchObject({ unit: product.unit, reserved: 4 });
});
