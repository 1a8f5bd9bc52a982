import { expect, test } from 'vitest';
import { sheetWarnings } from '#features/orders/sheet-warnings.ts';
import { orderFor } from '#tests/support/client.ts';
import { PIX_KEY, setPixKey } from '#tests/support/credit-desk.ts';
import { mailAbout, NEARBY, PICKUP } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { letExpire } from '#tests/support/sweep.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const ZONE = {
  ...NEARBY,
  area: { kind: 'city', city: 'Belo Horizonte', state: 'MG' },
  feeCents: 0,
  minimumCents: 0,
};
const [zone] = (await admin.post('/api/admin/delivery/zones', ZONE)).body.zones;
const editZone = (changes: object) =>
  admin.post(`/api/admin/delivery/zones/${zone.id}`, { ...ZONE, ...changes });

/** So many of a product at R$ 10,00, of which the shop has twenty. */
async function order(quantity: number, extra: object = { terms: 'on_delivery' }) {
  const [buyer, product] = await Promise.all([shop.customer(), shop.product({ stockOnHand: 20 })]);
  const answer = await buyer.submit({ ...orderFor([product, quantity]), ...extra });
  const { orderId } = answer.body;
  const path = `/api/orders/${orderId}`;
  const page = async () => (await buyer.get(path)).body;
  return { ...orderDesk(admin, orderId), answer, buyer, product, orderId, path, page };
}

const mailOf = (orderId: string) =>
  expect.poll(() => mailAbout(shop, orderId), { timeout: 10_000 });
const announced = async () =>
  (await admin.get('/api/admin/orders/activity')).body.lastToCollect?.id;
const CLAIMS_PAYMENT = /\bpago\b|Pagamento confirmado|não entregar|InfinitePay/i;

test('checkout takes it only where the owner allows it, and up to the value', async () => {
  const pickup = { terms: 'on_delivery', address: undefined, delivery: { method: 'pickup' } };
  await admin.post('/api/admin/delivery/settings', PICKUP);
  expect((await order(1)).answer.body.error.code).toBe('PAY_ON_DELIVERY_UNAVAILABLE');

  await editZone({ payLaterUpToCents: 5000 });
  // A program that knows nothing of the option leaves it alone.
  await editZone({ name: 'Capital' });
  expect((await order(5)).answer.body).toMatchObject({ status: 'confirmed' });
  const tooDear = await order(6);
  expect(tooDear.answer.body.error.code).toBe('PAY_ON_DELIVERY_UNAVAILABLE');
  expect(await shop.stockOf(tooDear.product.id)).toBe(20);
  expect((await order(1, pickup)).answer.body.error.code).toBe('PAY_ON_DELIVERY_UNAVAILABLE');

  await admin.post('/api/admin/delivery/settings', { ...PICKUP, pickupPayLaterUpToCents: 1000 });
  expect(await (await order(1, pickup)).page()).toMatchObject({ paymentMethod: 'on_pickup' });
});

test('it leaves unpaid, never expires, is received in parts, and is never called paid before', async () => {
  const sale = await order(3, { terms: 'on_delivery', changeForCents: 5000 });
  expect(await announced()).toBe(sale.orderId);
  await letExpire(shop, sale.orderId);
  expect(sheetWarnings(await sale.read())).toContain(
    'COBRAR R$ 30,00 · Levar R$ 20,00 de troco para R$ 50,00',
  );
  expect((await sale.moveTo('shipped')).body).toMatchObject({
    status: 'shipped',
    paymentStatus: 'pending',
  });
  await mailOf(sale.orderId).toContain(
    'Seu pedido está a caminho.\n\nVocê paga R$ 30,00 na entrega',
  );
  await mailOf(sale.orderId).toContain('Novo pedido a receber');
  await sale.moveTo('delivered');

  const part = (await sale.transact('payment', 1200)).body;
  expect(sheetWarnings(part)[0]).toMatch(/^COBRAR R\$ 18,00/);
  await mailOf(sale.orderId).toContain('A loja recebeu R$ 12,00.\n\nFalta pagar R$ 18,00.');
  expect(mailAbout(shop, sale.orderId)).not.toMatch(CLAIMS_PAYMENT);
  expect(JSON.stringify([await sale.page(), sheetWarnings(part)])).not.toMatch(CLAIMS_PAYMENT);

  const paid = (await sale.confirm({ method: 'pix', amountCents: 1800 })).body;
  expect(paid).toMatchObject({ status: 'delivered', paymentStatus: 'paid', balanceCents: 0 });
  expect(sheetWarnings(paid).join()).not.toContain('COBRAR');
});

test('change for less than the total is refused', async () => {
  const { answer } = await order(3, { terms: 'on_delivery', changeForCents: 2000 });
  expect([answer.status, answer.body.error.message]).toEqual([
    400,
    'O troco precisa ser para R$ 30,00 ou mais.',
  ]);
});

test('the buyer can pay what is left online, and the shop is told not to collect it', async () => {
  const sale = await order(3);
  await sale.transact('payment', 1000);
  const link = (await sale.buyer.post(`${sale.path}/payment-link`)).body;
  expect((await sale.buyer.pay(link.checkoutUrl)).body).toEqual({ paid: true });
  expect(await sale.read()).toMatchObject({
    status: 'confirmed',
    receivedCents: 3000,
    balanceCents: 0,
  });
  await mailOf(sale.orderId).toContain('O cliente pagou R$ 20,00 pelo site');
});

test('the buyer cancels until it leaves, and withdraws after', async () => {
  const [early, late] = [await order(2), await order(2)];
  await early.moveTo('processing');
  expect((await early.buyer.post(`${early.path}/cancel`)).body).toMatchObject({
    status: 'cancelled',
    balanceCents: 0,
  });
  expect(await shop.stockOf(early.product.id)).toBe(20);
  await mailOf(early.orderId).toContain('O cliente cancelou o pedido');

  await late.moveTo('shipped');
  expect((await late.buyer.post(`${late.path}/cancel`)).body.error.message).toContain(
    'já saiu da loja',
  );
  const withdrawn = await late.buyer.post(`${late.path}/withdrawal`, {});
  expect(withdrawn.body).toMatchObject({ status: 'shipped', withdrawal: { closedAt: null } });
});

test('one account cannot hold the shelves with orders to pay on delivery', async () => {
  const [buyer, product] = await Promise.all([shop.customer(), shop.product()]);
  const statuses = [];
  for (let count = 0; count < 11; count++) {
    statuses.push((await buyer.submit({ ...orderFor([product, 1]), terms: 'on_delivery' })).status);
  }
  expect(statuses).toEqual([...Array.from({ length: 10 }, () => 200), 429]);
});

test('staff let any unpaid order go ahead, once, whatever checkout allows', async () => {
  const sale = await order(9, {});
  const counter = orderDesk(await shop.staff('counter'), sale.orderId);
  const switched = (await counter.payLater('on_delivery', 10_000)).body;
  expect(switched).toMatchObject({
    status: 'confirmed',
    paymentStatus: 'pending',
    changeForCents: 10_000,
  });
  expect((await counter.payLater('on_delivery', 10_000)).body.version).toBe(switched.version);
  expect((await sale.page()).timeline).toMatchObject([
    { title: 'Pedido feito' },
    { title: 'Pedido confirmado' },
  ]);
  expect(await announced()).not.toBe(sale.orderId);
  await mailOf(sale.orderId).toContain('Seu pedido está confirmado.');
  expect(mailAbout(shop, sale.orderId)).not.toMatch(CLAIMS_PAYMENT);

  const [paid, expired] = [await order(1, {}), await order(1, {})];
  await paid.confirm();
  await letExpire(shop, expired.orderId);
  for (const closed of [paid, expired])
    expect((await closed.payLater('on_delivery')).status).toBe(409);
});

test('a deposit that goes back leaves the order owed, and a full refund cancels it', async () => {
  const sale = await order(3);
  await sale.transact('payment', 1000);
  expect((await sale.refund(1000)).body).toMatchObject({
    status: 'confirmed',
    paymentStatus: 'pending',
    balanceCents: 3000,
  });
  await sale.confirm();
  expect((await sale.refund(3000, 1000)).body).toMatchObject({
    status: 'cancelled',
    balanceCents: 0,
  });
});

test("a balance has a Pix code once an owner sets the shop's key", async () => {
  const sale = await order(3);
  const ways = async () => (await sale.buyer.get(`${sale.path}/ways-to-pay`)).body;
  expect(await ways()).toEqual({ isOnline: true, pix: null });

  expect((await setPixKey(await shop.staff('counter'), PIX_KEY)).status).toBe(403);
  expect((await setPixKey(admin, '111.222.333-44')).body.error.message).toContain(
    'Chave Pix inválida',
  );
  expect((await setPixKey(admin, PIX_KEY.toUpperCase())).body.pix_key).toBe(PIX_KEY);
  expect((await admin.get('/api/admin/audit')).body.items[0].details).toEqual([
    { label: 'Chave Pix', before: null, after: PIX_KEY },
  ]);
  expect((await shop.visitor().get('/api/settings')).text).not.toContain(PIX_KEY);

  await sale.transact('payment', 1205);
  expect((await ways()).pix).toMatchObject({
    amountCents: 1795,
    code: expect.stringContaining(`${PIX_KEY}520400005303986540517.95`),
  });
  await sale.transact('payment', 1795);
  expect(await ways()).toEqual({ isOnline: false, pix: null });
});
