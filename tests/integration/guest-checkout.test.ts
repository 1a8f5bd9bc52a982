import { expect, onTestFinished, test } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { CUSTOMER, orderFor } from '#tests/support/client.ts';
import { PICKUP } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { startWarmShop } from '#tests/support/shop.ts';

const shop = await shopForThisFile({ TRUSTED_PROXY: '127.0.0.1' });
const admin = await shop.admin();
const cement = await shop.product();
const allowGuests = (guest_checkout: string) =>
  shop.change((tx) => saveSettings(tx, { guest_checkout }));
await allowGuests('on');

let networks = 0;

/** A visitor on a network of their own. */
function newGuest() {
  const from = { 'X-Forwarded-For': `192.0.2.${++networks}` };
  return (changes: object = {}, key: string = crypto.randomUUID()) =>
    shop
      .visitor()
      .post(
        '/api/orders/guest',
        { ...orderFor([cement, 1]), ...changes },
        { ...from, 'Idempotency-Key': key },
      );
}

function byLink({ orderId, customerUrl }: { orderId: string; customerUrl: string }) {
  const key = { 'Order-Key': new URL(customerUrl).hash.slice(1) };
  return {
    read: async () => (await shop.visitor().get(`/api/orders/${orderId}`, key)).body,
    post: (action: string) => shop.visitor().post(`/api/orders/${orderId}/${action}`, {}, key),
  };
}

async function countCustomers() {
  return (await shop.sql('select id from customers')).length;
}

test('it is refused while the option is off, and the account’s route still asks for a login', async () => {
  expect((await shop.visitor().submit(orderFor([cement, 1]))).status).toBe(401);
  await allowGuests('off');
  onTestFinished(() => allowGuests('on'));
  expect((await newGuest()()).body.error.code).toBe('GUEST_CHECKOUT_OFF');
});

test('the private link follows, pays, withdraws and cancels', async () => {
  const order = newGuest();
  const [kept, givenUp] = [(await order()).body, (await order()).body];
  expect((await shop.visitor().get(`/api/orders/${kept.orderId}`)).status).toBe(401);

  await shop.visitor().pay((await byLink(kept).post('payment-link')).body.checkoutUrl);
  expect((await byLink(kept).post('withdrawal')).body).toMatchObject({
    status: 'confirmed',
    withdrawal: { closedAt: null },
  });
  expect((await byLink(givenUp).post('cancel')).body.status).toBe('cancelled');
});

test('a customer’s phone and e-mail bring a guest nothing of theirs, but do bring a block', async () => {
  const regular = await shop.customer();
  const { customerId, email } = await regular.viewer();
  const customer = { ...CUSTOMER, email, phone: '31955550000' };
  await shop.sql(
    `update customers set phone = $2, discount_basis_points = 1000, credit_limit_cents = 90000,
     due_day = 10 where id = $1`,
    customerId,
    customer.phone,
  );
  const order = newGuest();

  expect(await byLink((await order({ customer })).body).read()).toMatchObject({
    totalCents: 1000,
    customer: { email: '' },
  });
  expect((await regular.get('/api/account/orders')).body.total).toBe(0);
  const before = await countCustomers();
  expect((await order({ customer, terms: 'on_account' })).body.error.code).toBe('NO_CREDIT');
  expect(await countCustomers()).toBe(before);

  await admin.post(`/api/admin/customers/${customerId}/block`, { isBlocked: true });
  expect((await order({ customer })).body.error.code).toBe('CUSTOMER_BLOCKED');
  expect((await regular.submit(orderFor([cement, 1]))).body.error.code).toBe('CUSTOMER_BLOCKED');
});

test('a form sent many times, from any network, makes one order and one customer', async () => {
  const key = crypto.randomUUID();
  const before = await countCustomers();
  const answers = await Promise.all([1, 2, 3, 4].map(() => newGuest()({}, key)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(new Set(answers.map(({ body }) => body.customerUrl)).size).toBe(1);
  expect(await countCustomers()).toBe(before + 1);

  expect((await newGuest()({ notes: 'Outro' }, key)).body.error.code).toBe('KEY_REUSED');
  expect((await newGuest()({}, 'curta')).status).toBe(400);
});

test('the key recovers and replaces a guest’s order, and never an account’s', async () => {
  const keys = [crypto.randomUUID(), crypto.randomUUID()];
  const order = newGuest();
  const first = (await order({}, keys[0])).body;
  const account = await shop.customer();
  const own = (await account.submit(orderFor([cement, 1]), keys[1])).body;
  expect(own).not.toHaveProperty('customerUrl');

  const last = await shop.visitor().post('/api/orders/last', { keys });
  expect(last.body.customerUrl).toBe(first.customerUrl);
  await order({ replacesKeys: keys });
  expect((await byLink(first).read()).cancellation.cause).toBe('replaced');
  expect((await account.get(`/api/orders/${own.orderId}`)).body.status).toBe('pending');
});

test('one network gets ten unpaid orders, and thirty tries in an hour', async () => {
  const order = newGuest();
  const answers = await Promise.all(Array.from({ length: 30 }, () => order()));
  const outcomes = answers.map(({ body }) => body.error?.code ?? 'placed');
  expect(outcomes.toSorted((a, b) => b.length - a.length)).toEqual([
    ...Array(20).fill('TOO_MANY_UNPAID_ORDERS'),
    ...Array(10).fill('placed'),
  ]);
  expect((await order()).body.error.code).toBe('TOO_MANY_ATTEMPTS');
  expect((await newGuest()()).status).toBe(200);
});

test('a shop with no online payment sells to a guest who pays at pickup', async () => {
  const offline = await startWarmShop({ SITE_URL: 'http://loja.example' });
  onTestFinished(() => offline.stop());
  await offline.change((tx) => saveSettings(tx, { guest_checkout: 'on' }));
  const terms = { ...PICKUP, pickupPayLaterUpToCents: 1000 };
  await (await offline.admin()).post('/api/admin/delivery/settings', terms);
  const request = { ...orderFor([await offline.product(), 1]), delivery: { method: 'pickup' } };
  const send = (body: object) =>
    offline.visitor().post('/api/orders/guest', body, { 'Idempotency-Key': crypto.randomUUID() });

  expect((await send(request)).body.error.code).toBe('PAYMENT_OFF');
  const { body } = await send({ ...request, terms: 'on_delivery' });
  expect(body).toMatchObject({ status: 'confirmed', checkoutUrl: body.customerUrl });
});
