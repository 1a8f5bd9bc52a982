import { Hono } from 'hono';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startInfinitePaySimulator } from '#host/simulators/infinitepay/server.ts';
import { serveOnLoopback } from '#host/simulators/loopback-server.ts';
import { Client, payInSimulator } from '#tests/support/client.ts';
import { temporaryFolder } from '#tests/support/processes.ts';

const folder = temporaryFolder();
const simulator = await startInfinitePaySimulator('loja', folder.path);
afterAll(async () => {
  await simulator.close();
  folder.remove();
});

const api = new Client(simulator.url);
const item = { description: '<b>Cimento</b>', quantity: 2, price: 3890 };
const link = {
  handle: 'loja',
  order_nsu: 'n1',
  items: [item],
  redirect_url: 'http://127.0.0.1/volta',
};

test.each([
  ['no handle', { handle: undefined }, 400],
  ['items spelt itens', { items: undefined, itens: [item] }, 400],
  ['an unknown handle', { handle: 'outra' }, 404],
  ['a total under R$ 1,00', { items: [{ ...item, price: 49 }] }, 422],
  ['a fraction of an item', { items: [{ ...item, quantity: 2.5 }] }, 422],
  ['a blank description', { items: [{ ...item, description: '' }] }, 422],
  ['a bad address to return to', { redirect_url: 'volta' }, 422],
  ['a phone without +55', { customer: { name: 'Ana Prado', phone_number: '31988880000' } }, 422],
])('refuses a link with %s as the provider does', async (_, change, status) => {
  expect(await api.post('/links', { ...link, ...change })).toMatchObject({
    status,
    body: { success: false },
  });
});

test('vouches for a payment only with its own order, slug and transaction', async () => {
  const { transactionNsu, slug } = await payInSimulator(
    (await api.post('/links', link)).body.url,
    'card',
  );
  const question = { handle: 'loja', order_nsu: 'n1', transaction_nsu: transactionNsu, slug };
  const check = (change = {}) => api.post('/payment_check', { ...question, ...change });

  expect((await check()).body).toEqual({
    success: true,
    paid: true,
    amount: 7780,
    paid_amount: 8120,
    installments: 3,
    capture_method: 'credit_card',
  });
  expect((await check({ order_nsu: 'n2' })).body).toMatchObject({
    success: true,
    paid: false,
    amount: 0,
  });
  expect((await check({ transaction_nsu: 'x' })).body).toMatchObject({
    success: true,
    paid: false,
  });
  expect((await check({ slug: undefined, transaction_nsu: undefined })).body).toEqual({
    success: false,
  });
  expect((await check({ handle: 'outra' })).status).toBe(404);
});

test('sends the webhook again until the shop accepts it, and none for a buyer who gives up', async () => {
  const received: unknown[] = [];
  const shop = await serveOnLoopback(
    new Hono().post('/', async (c) =>
      c.body(null, received.push(await c.req.json()) === 1 ? 400 : 200),
    ),
  );
  onTestFinished(shop.close);
  const { pathname } = new URL(
    (await api.post('/links', { ...link, webhook_url: shop.url })).body.url,
  );

  expect((await api.get(pathname)).text).toMatch(/SIMULAÇÃO[^]*&lt;b&gt;Cimento/);
  expect((await api.post(pathname, new URLSearchParams({ choice: 'give-up' }))).text).toContain(
    'Nada foi pago',
  );
  await api.post(pathname, new URLSearchParams({ choice: 'pay-and-close' }));
  await expect.poll(() => received).toHaveLength(2);
  expect(received[0]).toMatchObject({
    order_nsu: 'n1',
    amount: 7780,
    capture_method: 'pix',
    items: [item],
  });
  expect(received[1]).toEqual(received[0]);
});
