import { expect, test } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { dayOf } from '#lib/dates.ts';
import type { Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();

const checklist = async () => (await admin.get('/api/admin/dashboard/opening')).body;

test('a new shop has zeros, and its checklist follows what the owner does', async () => {
  expect((await admin.get('/api/admin/dashboard')).body).toMatchObject({
    products: { total: 0, lowInStock: 0 },
    orders: { total: 0, pending: 0, totalCents: 0, paidCents: 0 },
    bestSellers: [],
  });
  // The simulator takes no real money.
  expect(await checklist()).toMatchObject({
    company: false,
    payment: false,
    catalogue: false,
    pages: false,
  });

  await shop.product();
  await admin.post('/api/admin/dashboard/opening/pages-reviewed');
  await shop.change((tx) =>
    saveSettings(tx, {
      company_name: 'Casa Forte',
      legal_name: 'Casa Forte Ltda',
      legal_cnpj: '11222333000181',
      contact_address: 'Rua Um, 1',
      contact_email: 'oi@casaforte.example',
    }),
  );
  expect(await checklist()).toMatchObject({
    company: true,
    payment: false,
    catalogue: true,
    pages: true,
  });
});

test('counts as revenue only money that stayed, on the São Paulo day it was paid', async () => {
  const buyer = await shop.customer();
  const cement = await shop.product({ name: 'Cimento', priceCents: 4000, stockOnHand: 12 });
  const nail = await shop.product({ name: 'Prego', priceCents: 100, stockOnHand: 110 });
  await shop.product({ name: 'Arquivado', isActive: false, stockOnHand: 1 });
  async function paid(...lines: Parameters<Client['order']>) {
    const { orderId, checkoutUrl } = await buyer.order(...lines);
    await buyer.pay(checkoutUrl);
    return orderId;
  }

  const lateAtNight = await paid([cement, 2], [nail, 50]);
  await orderDesk(admin, lateAtNight).refund(1000);
  await orderDesk(admin, await paid([nail, 10])).refund(1000);
  await buyer.order([cement, 1], [nail, 50]);
  const day = dayOf(new Date(Date.now() - 3 * 24 * 60 * 60 * 1000));
  await shop.sql(
    'update ledger_entries set created_at = $2 where order_id = $1',
    lateAtNight,
    `${day}T23:30:00-03:00`,
  );

  const { body } = await admin.get('/api/admin/dashboard');
  expect(body).toMatchObject({
    products: { total: 3, lowInStock: 1 },
    orders: { total: 3, pending: 1, totalCents: 23_000, paidCents: 12_000 },
    customers: 2,
    lowStock: [{ name: 'Cimento', quantity: 9 }],
    bestSellers: [
      { name: 'Cimento', quantity: 2, revenueCents: 8000 },
      { name: 'Prego', quantity: 50, revenueCents: 5000 },
    ],
  });
  expect(body.salesByDay).toHaveLength(30);
  expect(body.salesByDay.filter(({ orders }) => orders > 0)).toEqual([
    { day, orders: 1, revenueCents: 12_000 },
  ]);
  expect((await admin.get('/api/admin/orders/activity')).body).toMatchObject({
    tasks: { dispatch: 1, review: 0, refund: 0 },
    lastPaid: { id: lateAtNight },
  });
});

test('a sale to be paid later is among the best sellers, and an orçamento is not', async () => {
  const sand = await shop.product({ name: 'Areia', priceCents: 15_000 });
  await salesCounter(admin).sell(saleOf([sand, 2]));
  await salesCounter(admin).sell({ ...saleOf([sand, 5]), finish: 'quote' });

  const [best] = (await admin.get('/api/admin/dashboard')).body.bestSellers;
  expect(best).toMatchObject({ name: 'Areia', quantity: 2, revenueCents: 30_000 });
});
