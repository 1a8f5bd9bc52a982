import { expect, test } from 'vitest';
import { mailAbout } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { sellSacksAndCable } from '#tests/support/sacks-and-cable.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const sell = (extra = {}) => sellSacksAndCable(shop, admin, extra);

async function levelOf({ id }: { id: string }) {
  const { stockOnHand, reserved } = (await admin.get(`/api/admin/products/${id}`)).body;
  return [stockOnHand, reserved];
}

/** Those of the owner's lists of money that show the order. They are worked out in SQL. */
async function listsWith({ orderId }: { orderId: string }) {
  const lists = [];
  for (const task of ['pay', 'collect', 'refund']) {
    const { text } = await admin.get(
      `/api/admin/orders?task=${task}&search=${orderId.slice(0, 8)}`,
    );
    if (text.includes(orderId)) lists.push(task);
  }
  return lists;
}

/** 200 of 250 sacks at R$ 10,00, ordered on the site. */
async function bigOrder({ isPaid = true } = {}) {
  const [buyer, sacks] = await Promise.all([shop.customer(), shop.product({ stockOnHand: 250 })]);
  const { orderId } = await buyer.order([sacks, 200]);
  const desk = orderDesk(admin, orderId);
  if (isPaid) await desk.confirm();
  const times = (quantity: number, extra = {}) => [{ productId: sacks.id, quantity, ...extra }];
  return { ...desk, orderId, buyer, sacks, times };
}

test('200 sacks are called off 30 at a time once paid, and the last part completes the order', async () => {
  const order = await bigOrder({ isPaid: false });
  expect((await order.handOver([30])).body.error.message).toContain('Faltam R$ 2.000,00');
  await order.confirm();

  expect((await order.handOver([30])).body).toMatchObject({
    status: 'processing',
    items: [{ handedOver: 30 }],
  });
  expect(await levelOf(order.sacks)).toEqual([220, 170]);
  await expect.poll(() => mailAbout(shop, order.orderId)).toMatch(/Falta entregar[^]*x 170/);
  expect((await admin.get('/api/admin/orders/load?day=2099-01-01')).text).toContain(order.orderId);

  for (let trip = 0; trip < 5; trip++) await order.handOver([30]);
  expect((await order.handOver([30])).body.error.code).toBe('QUANTITY_TOO_HIGH');
  expect((await order.handOver([0.5])).body.error.code).toBe('QUANTITY_OFF_STEP');
  expect((await order.handOver([20])).body.status).toBe('delivered');
  expect(await levelOf(order.sacks)).toEqual([50, 0]);

  const { slips, timeline } = (await order.buyer.get(`/api/orders/${order.orderId}`)).body;
  expect(slips).toHaveLength(7);
  expect(timeline.slice(-2)).toMatchObject([
    { title: 'Parte do pedido saiu para entrega' },
    { title: 'Pedido entregue' },
  ]);
});

test('a part sent twice, or by two people at once, leaves once', async () => {
  const order = await bigOrder();
  const { version } = await order.read();
  const replies = await Promise.all(
    ['a', 'a', 'b'].map((key) => order.handOver([30], { version }, key)),
  );
  expect(replies[0]?.status).toBe(replies[1]?.status);
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 409]));
  expect(await levelOf(order.sacks)).toEqual([220, 170]);
});

test('marking an order as sent hands over only the rest, on a slip of its own', async () => {
  const order = await bigOrder();
  await order.handOver([30]);
  const { slips } = (await order.moveTo('shipped')).body;
  expect(slips).toMatchObject([{ lines: [{ quantity: 30 }] }, { lines: [{ quantity: 170 }] }]);
  expect(await levelOf(order.sacks)).toEqual([50, 0]);
});

test('what has left cannot be edited or cancelled away, and dropping the rest completes the order', async () => {
  const order = await bigOrder();
  await order.handOver([30]);
  const other = [{ description: 'Outro', quantity: 1, unitPriceCents: 100 }];
  for (const items of [order.times(29), order.times(200, { unitPriceCents: 900 }), other]) {
    expect((await order.edit(items)).body.error.code).toBe('ALREADY_HANDED_OVER');
  }
  expect((await order.moveTo('cancelled')).body.error.message).toContain(
    'Parte deste pedido já saiu',
  );

  expect((await order.edit(order.times(30))).body).toMatchObject({
    status: 'delivered',
    balanceCents: -170_000,
  });
  expect(await levelOf(order.sacks)).toEqual([220, 0]);
});

test('a full refund or a reversal leaves a part-delivered order open, and its rest unpaid', async () => {
  const refunded = await bigOrder();
  await refunded.handOver([30]);
  expect((await refunded.refund(200_000)).body).toMatchObject({
    status: 'processing',
    balanceCents: 170_000,
  });
  expect((await refunded.handOver([30])).status).toBe(409);
  const closed = await refunded.edit(refunded.times(30), { replacesAdjustment: false });
  expect(closed.body).toMatchObject({ status: 'delivered', balanceCents: 0 });

  const reversed = await bigOrder();
  const { ledger } = (await reversed.handOver([30])).body;
  expect((await reversed.reverse(ledger[0].id)).body).toMatchObject({
    status: 'processing',
    balanceCents: 200_000,
  });
  expect(await levelOf(reversed.sacks)).toEqual([220, 170]);
});

test('returns give back what was paid after the discount, to the centavo when all is back', async () => {
  const order = await sell();
  expect((await order.takeBack([1])).body.error.code).toBe('QUANTITY_TOO_HIGH');
  await order.moveTo('delivered');
  await order.transact('payment', 40_489);

  const first = await order.takeBack([1], { restock: false });
  expect(first.body).toMatchObject({
    totalCents: 40_489,
    returnedCents: 3506,
    balanceCents: -3506,
  });
  expect(await levelOf(order.sacks)).toEqual([10, 0]);
  expect(await listsWith(order)).toEqual(['refund']);
  expect((await order.refund(3506)).body).toMatchObject({ balanceCents: 0, adjustmentCents: 0 });
  expect(await listsWith(order)).toEqual([]);

  for (const quantities of [
    [1, 0.1],
    [3, 7.3],
    [5, 5.1],
  ])
    await order.takeBack(quantities);
  expect(await order.read()).toMatchObject({ dueCents: 2500, returnedCents: 37_989 });
  expect([await levelOf(order.sacks), await levelOf(order.cable)]).toEqual([
    [19, 0],
    [100, 0],
  ]);
  expect((await order.takeBack([1])).status).toBe(409);
});

test('a return lowers a debt in the lists as on the order', async () => {
  const order = await sell();
  await order.moveTo('delivered');
  await order.transact('payment', 40_489 - 3506 - 1);
  expect((await order.takeBack([1])).body.balanceCents).toBe(1);
  expect(await listsWith(order)).toEqual(['collect']);
  expect((await order.transact('payment', 2)).body.balanceCents).toBe(-1);
  expect(await listsWith(order)).toEqual(['refund']);
});

test('a rebate given for the same goods is not owed again, and one given for another reason is', async () => {
  const order = await bigOrder();
  await order.moveTo('delivered');
  const { ledger } = (await order.refund(2500)).body;

  const same = await order.takeBack([1]);
  expect(same.body).toMatchObject({ balanceCents: 0, adjustmentCents: 1500 });
  expect(same.body.history.at(-1).summary).toContain('R$ 10,00 já estavam abatidos');
  const other = await order.takeBack([1], { replacesAdjustment: false });
  expect(other.body).toMatchObject({ balanceCents: -1000, adjustmentCents: 1500 });

  const refund = ledger.find(({ kind }: { kind: string }) => kind === 'refund');
  expect((await order.reverse(refund.id)).body).toMatchObject({
    balanceCents: -2000,
    adjustmentCents: 0,
  });
});

test('the goods of a cancelled order come back, with the money that was kept for them', async () => {
  const order = await bigOrder();
  await order.moveTo('shipped');
  await order.moveTo('cancelled');
  await order.keep(200_000);

  expect((await order.takeBack([150])).body).toMatchObject({
    dueCents: 50_000,
    balanceCents: -150_000,
  });
  expect((await order.takeBack([50], { replacesAdjustment: false })).body.dueCents).toBe(50_000);
  expect(await listsWith(order)).toEqual(['refund']);
  expect(await levelOf(order.sacks)).toEqual([250, 0]);
  const reopened = await order.confirm({ amountCents: 0, reopen: true });
  expect(reopened.body.error.message).toContain('não pode ser reaberto');
});

test('a pickup that the first release deducted when it was set aside still leaves only once', async () => {
  const order = await sell({ address: undefined });
  await order.moveTo('shipped');
  await shop.sql(
    'update order_items set handed_over = quantity where order_id = $1',
    order.orderId,
  );
  await shop.sql(
    'update stock_levels set on_hand = on_hand - reserved, reserved = 0 where product_id = any($1)',
    [order.sacks.id, order.cable.id],
  );

  expect((await order.takeBack([1])).status).toBe(409);
  expect((await order.edit(order.withSacks(8))).body.totalCents).toBe(33_478);
  expect(await levelOf(order.sacks)).toEqual([20, 8]);
  expect((await order.handOver([3])).body.status).toBe('shipped');
  await order.moveTo('delivered');
  expect([await levelOf(order.sacks), await levelOf(order.cable)]).toEqual([
    [12, 0],
    [87.5, 0],
  ]);
});
