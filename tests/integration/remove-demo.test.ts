import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays, dayOf } from '#lib/dates.ts';
import type { Client } from '#tests/support/client.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { checkedReport } from '#tests/support/report-sheets.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';
import { startEmbeddedShop } from '#tests/support/shop.ts';

let shop: Awaited<ReturnType<typeof startEmbeddedShop>>;

// On the embedded database, as the demo is for everyone who tries the shop.
beforeAll(async () => {
  shop = await startEmbeddedShop({ DEMO_DATA: '1' });
});
afterAll(() => shop.stop());

const list = async (admin: Client, path: string) =>
  (await admin.get(`/api/admin/${path}pageSize=100`)).body.items;

const monthsReport = (admin: Client) =>
  checkedReport(admin, addDays(dayOf(new Date()), -31), dayOf(new Date()));

test('the demo has a month of sales, debts and orçamentos, whose books add up', async () => {
  const admin = await shop.admin();
  const [orders, toCollect] = [
    await list(admin, 'orders?'),
    await list(admin, 'orders?task=collect&'),
  ];
  const reserved = new Map<string, number>();
  let owedCents = 0;
  for (const { id } of orders) {
    const order = await orderDesk(admin, id).read();
    const { status, paymentStatus, balanceCents } = order;
    expect(order.history.at(-1)).toMatchObject({ status, paymentStatus });
    expect(balanceCents).toBe(order.totalCents - order.receivedCents);
    expect(toCollect.some((listed) => listed.id === id)).toBe(balanceCents !== 0);
    owedCents += balanceCents;
    for (const { productId, quantity, handedOver } of order.items) {
      reserved.set(productId, (reserved.get(productId) ?? 0) + quantity - handedOver);
    }
  }
  for (const [id, quantity] of reserved) {
    expect((await admin.get(`/api/admin/products/${id}`)).body.reserved).toBe(quantity);
  }

  const report = await monthsReport(admin);
  expect(report).toMatchObject({
    hasDemo: true,
    owedTodayCents: owedCents,
    sales: { saleCount: orders.length },
  });
  expect(orders.length).toBeGreaterThan(40);
  expect(report.byChannel).toHaveLength(3);
  expect(await list(admin, 'quotes?')).toHaveLength(3);
  expect(await list(admin, 'credit?only=overdue&')).toMatchObject([{ name: 'Sebastião Pedreiro' }]);
  // Only an order that waits for its payment can expire.
  expect(await list(admin, 'orders?status=pending&')).toEqual([]);
  expect(
    existsSync(join(shop.dataDir, 'mail')) ? await readdir(join(shop.dataDir, 'mail')) : [],
  ).toEqual([]);
});

/** What an owner may do while trying the shop out. Returns the orders that are real. */
async function playWithTheDemo(admin: Client, ownProduct: { id: string }) {
  const counter = salesCounter(admin);
  const [first, second] = await list(admin, 'orders?task=dispatch&');
  const { version, items } = await orderDesk(admin, first.id).read();
  const edit = {
    version,
    items: [
      ...items.map(({ productId, quantity }) => ({ productId, quantity })),
      { productId: ownProduct.id, quantity: 3 },
    ],
  };
  const [owing] = await list(admin, 'orders?task=collect&search=Sebasti&');
  const { customerId } = await orderDesk(admin, owing.id).read();
  const [quote] = await list(admin, 'quotes?');
  const [renamed] = await list(admin, 'customers?search=Marlene&');

  const answers = [
    await admin.post(`/api/admin/orders/${first.id}/edit`, edit, { 'Idempotency-Key': 'edit' }),
    await orderDesk(admin, second.id).moveTo('delivered'),
    await orderDesk(admin, owing.id).reverse(
      (await orderDesk(admin, owing.id).transact('payment', 500)).body.ledger.at(-1).id,
    ),
    await admin.send('PATCH', `/api/admin/customers/${renamed.id}`, {
      fullName: 'Marlene de Verdade',
    }),
    await counter.accept(quote.id, { terms: 'prepaid' }),
  ];
  expect(answers.filter(({ status }) => status >= 300).map(({ text }) => text)).toEqual([]);

  await admin.pay((await admin.post(`/api/orders/${quote.id}/payment-link`, {})).body.checkoutUrl);
  const sale = await counter.sell({
    ...saleOf([ownProduct, 2]),
    customer: { id: customerId },
    terms: 'on_account',
  });
  return [quote.id, sale.body.orderId];
}

test('removing the demo leaves the orders, and the goods and categories that are the shop’s own', async () => {
  const [admin, buyer] = await Promise.all([shop.admin(), shop.customer()]);
  const file = join(shop.dataDir, 'own.csv');
  await writeFile(
    file,
    'referencia;nome;categoria;preco;estoque\nMEU-1;Trena da casa;Ferramentas;25,00;10\n',
  );
  await shop.cli('import', file);
  const [own] = await list(admin, 'products?search=MEU-1&');
  const realOrders = await playWithTheDemo(admin, own);
  const { items } = (await buyer.get('/api/catalog/products?search=cimento')).body;
  const sold = items.find(({ stock, priceCents }) => stock > 0 && priceCents > 100);
  const { orderId, checkoutUrl } = await buyer.order([sold, 1]);
  await buyer.pay(checkoutUrl);
  expect((await shop.visitor().get('/categorias')).text).toMatch(
    /Depósito Alicerce[^]*\/categoria\/materiais/,
  );
  expect((await admin.get('/api/admin/dashboard/opening')).body).toMatchObject({
    demo: false,
    company: false,
  });

  const remove = () => admin.post('/api/admin/dashboard/opening/remove-demo');
  const answers = await Promise.all([remove(), remove()]);
  expect(answers.map(({ body }) => body.demo)).toEqual([true, true]);

  expect((await buyer.get('/api/catalog/products')).body).toMatchObject({
    total: 1,
    items: [{ reference: 'MEU-1', stock: 8 }],
  });
  const { text } = await shop.visitor().get('/categorias');
  expect(new Set(text.match(/\/categoria\/[a-z-]+/g))).toEqual(new Set(['/categoria/ferramentas']));
  expect(text).not.toMatch(/Depósito Alicerce|alicerce\.example/);
  expect((await admin.get('/api/admin/dashboard')).body).toMatchObject({
    products: { total: 1 },
    bestSellers: expect.arrayContaining([expect.objectContaining({ id: sold.id })]),
  });
  expect(new Set((await list(admin, 'orders?')).map(({ id }) => id))).toEqual(
    new Set([orderId, ...realOrders]),
  );
  expect((await list(admin, 'customers?sort=name&')).map(({ fullName }) => fullName)).toEqual([
    'Administrador',
    'Ana Prado',
    'Construtora Pedra Firme',
    'Marlene de Verdade',
    'Sebastião Pedreiro',
  ]);
  expect(await monthsReport(admin)).toMatchObject({ hasDemo: false, owedTodayCents: 5000 });
  expect((await admin.get('/api/admin/customers?search=prado')).body.items).toMatchObject([
    { orderCount: 1 },
  ]);
  expect((await orderDesk(admin, orderId).moveTo('shipped')).body.items).toMatchObject([
    { productName: sold.name },
  ]);
});
