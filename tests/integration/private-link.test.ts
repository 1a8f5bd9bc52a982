import { expect, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const [admin, product] = await Promise.all([shop.staff('owner'), shop.product()]);
const visitor = shop.visitor();

async function linkedOrder(buyer?: Awaited<ReturnType<typeof shop.customer>>) {
  const { orderId } = await (buyer ?? (await shop.customer())).order([product, 1]);
  const desk = orderDesk(admin, orderId);
  const { customerUrl, customerId } = await desk.read();
  const key = { 'Order-Key': new URL(customerUrl).hash.slice(1) };
  return { path: `/api/orders/${orderId}`, key, desk, customerId };
}

test('whoever holds the link follows, pays and withdraws from the order with no login', async () => {
  const { path, key, desk } = await linkedOrder();
  await visitor.pay((await visitor.post(`${path}/payment-link`, {}, key)).body.checkoutUrl);
  expect((await visitor.get(path, key)).body.status).toBe('confirmed');

  await visitor.post(`${path}/withdrawal`, { reason: 'Mudei de ideia' }, key);
  expect((await desk.read()).history.at(-1)).toMatchObject({
    kind: 'withdrawal_requested',
    actor: 'Ana Prado',
  });
});

test('a link opens its own order and nothing else of that customer', async () => {
  const buyer = await shop.customer();
  const [first, second] = [await linkedOrder(buyer), await linkedOrder(buyer)];

  expect((await visitor.get(second.path, first.key)).status).toBe(404);
  expect((await visitor.post(`${second.path}/cancel`, {}, first.key)).status).toBe(404);
  expect((await visitor.get('/api/account/orders', first.key)).status).toBe(401);
  expect((await visitor.get(first.path, { 'Order-Key': "x' or 1" })).status).toBe(404);
  expect((await buyer.get(second.path, first.key)).status).toBe(200);
});

test('anonymising the customer kills the link', async () => {
  const { path, key, customerId } = await linkedOrder();
  expect((await visitor.post(`${path}/cancel`, {}, key)).body.status).toBe('cancelled');
  await admin.post(`/api/admin/customers/${customerId}/anonymise`);

  expect((await visitor.get(path, key)).status).toBe(404);
});
