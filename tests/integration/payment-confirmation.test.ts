import { expect, test } from 'vitest';
import { payInSimulator } from '#tests/support/client.ts';
import { shopWithProvider } from '#tests/support/file-shop.ts';
import { webhookFor } from '#tests/support/provider.ts';
import { letExpire } from '#tests/support/sweep.ts';

const { shop, provider } = await shopWithProvider();
const admin = await shop.admin();

/** An unpaid order of R$ 50,00 for 2 of the 10 in stock. */
async function placeOrder() {
  const product = await shop.product({ priceCents: 2500, stockOnHand: 10 });
  const buyer = await shop.customer();
  const placed = await buyer.order([product, 2]);
  const outsider = shop.visitor();
  return {
    ...placed,
    product,
    buyer,
    webhook: (notice: Parameters<typeof webhookFor>[0]) =>
      outsider.post(`/api/payments/webhook/${placed.orderNsu}`, webhookFor(notice)),
    async state() {
      const { status, paymentStatus } = (await buyer.get(`/api/orders/${placed.orderId}`)).body;
      return `${status}/${paymentStatus}`;
    },
    progress: async () =>
      (await outsider.get(`/api/payments/status?orderNsu=${placed.orderNsu}`)).body.progress,
    payments: () =>
      shop.sql(
        'select amount_cents::int as cents, flag from ledger_entries where order_id = $1 order by sequence',
        placed.orderId,
      ),
  };
}

test('the webhook alone confirms an order whose buyer never comes back', async () => {
  const order = await placeOrder();
  expect((await order.webhook(await payInSimulator(order.checkoutUrl))).status).toBe(200);
  expect(await order.state()).toBe('confirmed/approved');
});

test('the return page alone confirms it too, instalment fees and all', async () => {
  const order = await placeOrder();
  expect((await order.buyer.pay(order.checkoutUrl, 'card')).body).toEqual({ paid: true });
  expect((await order.buyer.get(`/api/orders/${order.orderId}`)).body.paymentMethod).toBe(
    'credit_card',
  );
  expect(await order.payments()).toEqual([{ cents: 5000, flag: null }]);
});

test('three webhooks racing the return page record one payment', async () => {
  const order = await placeOrder();
  const notice = await payInSimulator(order.checkoutUrl);
  const answers = await Promise.all([
    order.buyer.post('/api/payments/verify', notice),
    ...[1, 2, 3].map(() => order.webhook(notice)),
  ]);

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(await order.payments()).toEqual([{ cents: 5000, flag: null }]);
  expect(
    await shop.sql('select 1 from order_events where order_id = $1', order.orderId),
  ).toHaveLength(2);
  expect(await shop.stockOf(order.product.id)).toBe(8);
});

test('a notice that the provider does not confirm pays nothing', async () => {
  const order = await placeOrder();
  const realSlug = order.checkoutUrl.split('/').at(-1) ?? '';
  for (const slug of [realSlug, 'invented']) {
    const notice = { orderNsu: order.orderNsu, transactionNsu: crypto.randomUUID(), slug };
    expect((await order.webhook(notice)).status).toBe(400);
    expect((await order.buyer.post('/api/payments/verify', notice)).body).toEqual({ paid: false });
  }
  expect(await order.state()).toBe('pending/pending');
  expect(await order.payments()).toEqual([]);
});

test('R$ 1,00 through a link of one’s own is flagged, and the right payment still approves', async () => {
  const order = await placeOrder();
  const cheap = await order.buyer.pay(await provider.makeLink(order.orderNsu, 100));
  expect(cheap.body).toEqual({ paid: false });
  expect(await order.state()).toBe('pending/pending');

  expect((await order.buyer.pay(order.checkoutUrl)).body).toEqual({ paid: true });
  expect(await order.payments()).toEqual([
    { cents: 100, flag: 'wrong_amount' },
    { cents: 5000, flag: null },
  ]);
});

test('one transaction pays one order, even if the provider would vouch for it twice', async () => {
  const [first, second] = [await placeOrder(), await placeOrder()];
  const { notice } = await first.buyer.pay(first.checkoutUrl);
  provider.answerAlways('/payment_check', () =>
    Response.json({ success: true, paid: true, amount: 5000 }),
  );

  for (const transactionNsu of [notice.transactionNsu, notice.transactionNsu?.toUpperCase()]) {
    const reused = { ...notice, transactionNsu, orderNsu: second.orderNsu };
    expect((await second.buyer.post('/api/payments/verify', reused)).body).toEqual({ paid: false });
  }
  provider.behave();
  expect(await second.state()).toBe('pending/pending');
});

test('a payment sent to another order’s webhook address still goes to its own order', async () => {
  const [paid, other] = [await placeOrder(), await placeOrder()];
  await other.webhook(await payInSimulator(paid.checkoutUrl));
  expect([await paid.state(), await other.state()]).toEqual([
    'confirmed/approved',
    'pending/pending',
  ]);
});

test('paying the same link twice is recorded and flagged', async () => {
  const order = await placeOrder();
  await order.buyer.pay(order.checkoutUrl);
  await order.webhook(await payInSimulator(order.checkoutUrl));
  expect(await order.payments()).toEqual([
    { cents: 5000, flag: null },
    { cents: 5000, flag: 'duplicate' },
  ]);
});

test('money for an order that expired and lost its stock is kept on record for the owner', async () => {
  const order = await placeOrder();
  await letExpire(shop, order.orderId);
  await (await shop.customer()).order([order.product, 10]);

  expect((await order.buyer.pay(order.checkoutUrl)).body).toEqual({ paid: false });
  expect(await order.payments()).toEqual([{ cents: 5000, flag: 'late' }]);
  expect(await order.state()).toBe('cancelled/approved');
  expect(await order.progress()).toBe('review');
  expect(await shop.stockOf(order.product.id)).toBe(0);
});

test('a payment under an order number the provider made up is flagged, not trusted', async () => {
  const order = await placeOrder();
  const notice = await payInSimulator(await provider.makeLink('theirs-123', 5000));
  expect((await order.webhook(notice)).status).toBe(200);
  expect(await order.payments()).toEqual([{ cents: 5000, flag: 'foreign_reference' }]);
  expect(await order.state()).toBe('pending/pending');
});

test.each([
  ['is down', () => new Response('', { status: 503 })],
  ['answers nonsense', () => Response.json({ success: true, paid: 'yes', amount: '5000' })],
])('when the provider %s, the webhook asks to be sent again', async (_, failure) => {
  const order = await placeOrder();
  const notice = await payInSimulator(order.checkoutUrl);
  provider.answerOnce('/payment_check', failure);

  expect((await order.webhook(notice)).status).toBe(400);
  expect(await order.state()).toBe('pending/pending');
  expect((await order.webhook(notice)).status).toBe(200);
  expect(await order.state()).toBe('confirmed/approved');
});

test('a repeated notice leaves a shipped order shipped', async () => {
  const order = await placeOrder();
  const { notice } = await order.buyer.pay(order.checkoutUrl);
  await admin.post(`/api/admin/orders/${order.orderId}/status`, { status: 'shipped' });
  await order.webhook(notice);
  await order.buyer.post('/api/payments/verify', notice);
  expect(await order.state()).toBe('shipped/approved');
});
