import { expect, test } from 'vitest';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { checkedReport } from '#tests/support/report-sheets.ts';
import { saleOf, salesCounter, stranger } from '#tests/support/sales-counter.ts';

const shop = await shopForThisFile();
const [owner, clerk] = [await shop.staff('owner'), await shop.staff('counter')];
const cable = await shop.product({ unit: 'm', priceCents: 247 });
const newCement = () => shop.product({ priceCents: 3690, costCents: 3000 });

async function sell(sale: object, seller = owner) {
  const { orderId } = (await salesCounter(seller).sell(sale)).body;
  return { ...orderDesk(owner, orderId), orderId };
}

/** Each test has days of its own, so that it reads only what it did. */
async function backdate(orderId: string, placedAt: string, enteredAt = placedAt) {
  await shop.sql('update orders set created_at = $2 where id = $1', orderId, placedAt);
  await shop.sql(
    'update ledger_entries set created_at = $2 where order_id = $1',
    orderId,
    enteredAt,
  );
}

test('adds up a day by seller, channel and method, with the margin at the cost of that day', async () => {
  const cement = await newCement();
  const bargained = await sell(
    { ...saleOf([cement, 10], [cable, 12.5]), discountBasisPoints: 500, channel: 'whatsapp' },
    clerk,
  );
  await bargained.transact('payment', 10_000);
  const overTheCounter = await sell({
    ...saleOf([cement, 2]),
    finish: 'handed_over',
    terms: 'prepaid',
    paymentMethod: 'pix',
  });
  await overTheCounter.refund(380);
  const cancelled = await sell({ ...saleOf([cement, 1]), terms: 'prepaid', paymentMethod: 'cash' });
  await cancelled.moveTo('cancelled');
  await cancelled.keep(500);
  const quote = await sell({ ...saleOf([cement, 50]), finish: 'quote' });
  const unpaid = await (await shop.customer()).order([cement, 3]);
  for (const { orderId } of [bargained, overTheCounter, cancelled, quote, unpaid]) {
    await backdate(orderId, '2025-03-10T15:00Z');
  }
  await shop.product({ reference: cement.reference, costCents: 3500 });

  const report = await checkedReport(owner, '2025-03-10');
  expect(report.sales).toEqual({
    saleCount: 2,
    goodsCents: 39_988 + 7380,
    discountCents: 1999,
    shippingCents: 0,
    returnedCents: 0,
    rebateCents: 380,
    soldCents: 37_989 + 7000,
    paidCents: 17_000,
    toCollectCents: 27_989,
    toRefundCents: 0,
    costedCents: 35_055 + 7000,
    costCents: 36_000,
    marginCents: 6055,
    uncostedCents: 2934,
    awaitingCents: 11_070,
    cancelledCents: 3690,
  });
  expect(report).toMatchObject({
    owedTodayCents: 27_989,
    hasDemo: false,
    money: {
      receivedCents: 21_070,
      refundedCents: 380,
      keptCents: 500,
      byMethod: [
        { name: 'Dinheiro', receivedCents: 13_690 },
        { name: 'PIX', receivedCents: 7380 },
      ],
    },
    byChannel: [
      { name: 'WhatsApp', soldCents: 37_989 },
      { name: 'Balcão', soldCents: 7000 },
    ],
    bySeller: [
      { name: `Ana Prado (${clerk.credentials.email})`, soldCents: 37_989, discountCents: 1999 },
      { name: `Ana Prado (${owner.credentials.email})`, soldCents: 7000, marginCents: 1000 },
    ],
  });
  expect([report.orders.length, report.entries.length]).toEqual([4, 6]);
});

test('takes a return off the sales, and its cost off the margin only if it went back on sale', async () => {
  const sale = await sell({
    ...saleOf([await newCement(), 10]),
    discountBasisPoints: 500,
    finish: 'handed_over',
    terms: 'prepaid',
    paymentMethod: 'cash',
  });
  for (const [quantity, restock] of [
    [2, true],
    [1, false],
  ] as const) {
    const { version, items } = await sale.read();
    const goodsBack = { version, restock, lines: [{ lineId: items[0].id, quantity }] };
    await owner.post(`/api/admin/orders/${sale.orderId}/returns`, goodsBack, {
      'Idempotency-Key': crypto.randomUUID(),
    });
  }
  await backdate(sale.orderId, '2025-04-10T15:00Z');

  expect((await checkedReport(owner, '2025-04-10')).sales).toMatchObject({
    returnedCents: 10_517,
    soldCents: (await sale.read()).dueCents,
    toRefundCents: 10_517,
    costCents: 24_000,
    marginCents: 35_055 - 10_517 - 24_000,
  });
});

test('counts a sale and its money each on its own São Paulo day, and a correction on the day it is made', async () => {
  const sale = await sell(saleOf([cable, 10]));
  await sale.reverse((await sale.transact('payment', 2470)).body.ledger[0].id);
  await backdate(sale.orderId, '2025-06-01T02:59:59Z', '2025-06-01T03:00Z');
  await shop.sql(
    `update ledger_entries set created_at = '2025-06-03T02:59:59Z' where reverses_id is not null`,
  );

  const figures = async (from: string, to?: string) => {
    const { sales, money } = await checkedReport(owner, from, to);
    return [sales.soldCents, money.receivedCents];
  };
  expect(await figures('2025-05-31')).toEqual([2470, 0]);
  expect(await figures('2025-06-01')).toEqual([0, 2470]);
  expect(await figures('2025-06-02')).toEqual([0, -2470]);
  expect(await figures('2025-05-31', '2025-06-02')).toEqual([2470, 0]);
});

test('an order takes its nota fiscal number, is found by it and exports it, with names kept as text', async () => {
  const customer = { ...stranger(), name: '=SOMA(1;2)' };
  const { orderId } = await sell({
    ...saleOf([cable, 10]),
    customer,
    terms: 'prepaid',
    paymentMethod: 'pix',
  });
  await backdate(orderId, '2025-07-10T15:00Z');
  const note = (number: string, seen?: object) =>
    clerk.post(`/api/admin/orders/${orderId}/invoice`, { number, seen });
  const found = async (search: string) =>
    (await clerk.get(`/api/admin/orders?search=${search}`)).body.items;

  expect((await note('doze')).status).toBe(400);
  expect((await note('087.654.321', { number: null })).body.invoiceNumber).toBe('87654321');
  expect((await note('5', { number: null })).status).toBe(409);
  expect(await found('87654321')).toMatchObject([{ id: orderId }]);
  expect(await found('NF+087.654.321')).toMatchObject([{ id: orderId }]);

  const { orders, entries } = await checkedReport(owner, '2025-07-10');
  const row = { 'Nota fiscal': '87654321', Cliente: "'=SOMA(1;2)", Data: '10/07/2025 12:00' };
  expect([...orders, ...entries]).toMatchObject([row, row]);

  expect((await note('')).body.invoiceNumber).toBeNull();
  expect(await found('87654321')).toEqual([]);
});

test.each(['from=2025-02-30&to=2025-03-01', 'from=2025-03-02&to=2025-03-01', 'from=2025-03-01'])(
  'refuses the period %s',
  async (period) => {
    expect((await owner.get(`/api/admin/reports/money?${period}`)).status).toBe(400);
  },
);
