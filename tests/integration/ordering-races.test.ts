import { expect, test } from 'vitest';
import { orderFor } from '#tests/support/client.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { statementsOfOrders } from '#tests/support/order-statements.ts';

const { shop, provider } = await shopWithProvider();

function times<Result>(count: number, work: (index: number) => Promise<Result>) {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)));
}

function tally(answers: { status: number }[]) {
  const byStatus = Object.entries(Object.groupBy(answers, ({ status }) => status));
  return Object.fromEntries(byStatus.map(([status, group]) => [status, group?.length]));
}

test('50 simultaneous buyers of the last 5 units get exactly 5 orders', async () => {
  const product = await shop.product({ stockOnHand: 5 });
  const buyers = await times(50, () => shop.customer());
  const answers = await Promise.all(buyers.map((buyer) => buyer.submit(orderFor([product, 1]))));

  expect(tally(answers)).toEqual({ 200: 5, 409: 45 });
  expect(
    await shop.sql('select 1 from order_items where product_id = $1', product.id),
  ).toHaveLength(5);
  expect(await shop.stockOf(product.id)).toBe(0);
});

test('of two who want 7 of 10 at once, one is told that 3 remain and gets no link', async () => {
  const product = await shop.product({ stockOnHand: 10 });
  const buyers = await times(2, () => shop.customer());
  const answers = await Promise.all(buyers.map((buyer) => buyer.submit(orderFor([product, 7]))));

  expect(tally(answers)).toEqual({ 200: 1, 409: 1 });
  const refusal = answers.find(({ status }) => status === 409)?.body;
  expect(Object.keys(refusal)).toEqual(['error']);
  expect(refusal.error.details.problems).toMatchObject([{ productId: product.id, available: 3 }]);
});

test('carts that hold the same products in opposite order do not deadlock', async () => {
  const products = await times(6, () => shop.product({ stockOnHand: 100 }));
  const lines = products.map((product): [typeof product, number] => [product, 1]);
  const buyers = await times(8, () => shop.customer());
  const answers = await times(40, (index) =>
    (buyers[index % 8] ?? shop.visitor()).submit(
      orderFor(...(index % 2 ? lines : lines.toReversed())),
    ),
  );

  expect(tally(answers)).toEqual({ 200: 40 });
  for (const { id } of products) expect(await shop.stockOf(id)).toBe(60);
});

test('one submit sent many times is one order, one reservation and one link', async () => {
  const product = await shop.product({ stockOnHand: 10 });
  const buyer = await shop.customer();
  const order = orderFor([product, 2]);
  const answers = [
    ...(await times(6, () => buyer.submit(order, 'tap'))),
    await buyer.submit(order, 'tap'),
  ];

  expect(tally(answers)).toEqual({ 200: 7 });
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(await shop.stockOf(product.id)).toBe(8);

  const deliberate = await buyer.submit(order, 'another purchase');
  expect(deliberate.body.orderId).not.toBe(answers[0]?.body.orderId);
  expect(provider.linksFor(deliberate.body.orderNsu)).toHaveLength(1);
});

test('a key belongs to one customer and one request', async () => {
  const product = await shop.product();
  const [first, second] = [await shop.customer(), await shop.customer()];
  const placed = await first.submit(orderFor([product, 1]), 'key');

  expect((await first.submit(orderFor([product, 2]), 'key')).body.error.code).toBe('KEY_REUSED');
  const others = await second.submit(orderFor([product, 1]), 'key');
  expect(others.status).toBe(200);
  expect(others.body.orderId).not.toBe(placed.body.orderId);
});

test('an account holds at most 10 unpaid orders, even if it sends them all at once', async () => {
  const product = await shop.product();
  const buyer = await shop.customer();
  const answers = await times(14, () => buyer.submit(orderFor([product, 1])));
  expect(tally(answers)).toEqual({ 200: 10, 429: 4 });

  await buyer.pay(answers.find(({ status }) => status === 200)?.body.checkoutUrl);
  expect((await buyer.submit(orderFor([product, 1]))).status).toBe(200);
});

test('an order takes 12 statements up to its link, whether it has one line or forty', async () => {
  const [short, long] = await statementsOfOrders(shop, [1, 40]);

  expect(short.toTheReply).toHaveLength(12);
  expect(long.whole.toSorted()).toEqual(short.whole.toSorted());
});
