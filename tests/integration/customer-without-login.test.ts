import { expect, test } from 'vitest';
import { orderRequestSchema } from '#features/orders/contracts.ts';
import { placeOrder } from '#features/orders/server/place-order.ts';
import { readSettings } from '#features/settings/server/read-settings.ts';
import { person } from '#server/actor.ts';
import { onlyRow } from '#server/database/database.ts';
import { customers } from '#server/schema/customers.ts';
import { orderFor } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { subjectsFor } from '#tests/support/mail-folder.ts';
import { ADMIN } from '#tests/support/shop.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();
const product = await shop.product();

/** A record as staff would type it, with one order. */
async function walkIn(record: { fullName: string; phone: string; email?: string }) {
  const { id } = onlyRow(await shop.db.insert(customers).values(record).returning());
  const submission = {
    customerId: id,
    actor: person((await admin.viewer()).id),
    idempotencyKey: crypto.randomUUID(),
    request: orderRequestSchema.parse(orderFor([product, 1])),
  };
  const settings = await readSettings(shop.db);
  const order = await placeOrder(shop.db, submission, { settings, locality: null });
  return { id, orderId: order.id, path: `/api/admin/customers/${id}` };
}

test('is listed, found, read and exported, with their orders', async () => {
  const record = { fullName: 'Zé Pedreiro', phone: '31977776666', email: 'ze@obra.example' };
  const { id, orderId, path } = await walkIn(record);
  const shown = { id, ...record, hasLogin: false, role: null, isAdmin: false, orderCount: 1 };

  for (const search of ['', 'ze pedreiro', '(31) 97777-6666', 'ze@obra']) {
    const { body } = await admin.get(`/api/admin/customers?${new URLSearchParams({ search })}`);
    expect(body.items[0]).toMatchObject(shown);
  }
  expect((await admin.get(path)).body).toMatchObject(shown);
  expect((await admin.get(`${path}/export`)).body).toMatchObject({
    customer: shown,
    orders: [{ id: orderId }],
  });
  expect((await admin.get('/api/admin/audit')).body.items[0].subjectName).toBe(record.fullName);
  expect((await admin.get(`/api/admin/orders?customerId=${id}`)).body.total).toBe(1);
  expect((await admin.get(`/api/admin/orders/${orderId}`)).body).toMatchObject({
    customerId: id,
    history: [{ actor: ADMIN.email }],
  });
});

test('hears of their order at the record’s own e-mail', async () => {
  const email = 'lia@obra.example';
  const { orderId } = await walkIn({ fullName: 'Lia', phone: '31933332222', email });
  // Any change sends the mail that is waiting.
  await admin.post(`/api/admin/orders/${orderId}/notes`, { note: 'Ligar antes' });
  await expect.poll(() => subjectsFor(shop, email)).toHaveLength(1);
});

test('gets neither a role nor a password link', async () => {
  const { path } = await walkIn({ fullName: 'Dona Cida', phone: '31966665555' });
  for (const route of ['role', 'recovery-link']) {
    const { body } = await admin.post(`${path}/${route}`, { isAdmin: true });
    expect(body.error.code).toBe('CUSTOMER_HAS_NO_LOGIN');
  }
});

test('passes nothing on to whoever signs up with their e-mail', async () => {
  const email = 'tiao@obra.example';
  const { orderId } = await walkIn({ fullName: 'Tião', phone: '31955554444', email });
  const stranger = await shop.visitor().signUp(email);

  expect((await stranger.get('/api/account/orders')).body.total).toBe(0);
  expect((await stranger.get(`/api/orders/${orderId}`)).status).toBe(404);
});

test('is anonymised like any other', async () => {
  const record = { fullName: 'Bené', phone: '31944443333', email: 'bene@obra.example' };
  const { id, orderId, path } = await walkIn(record);
  await admin.post(`/api/admin/orders/${orderId}/status`, { status: 'cancelled' });

  expect((await admin.post(`${path}/anonymise`)).body.isAnonymised).toBe(true);
  expect(await shop.sql('select full_name, phone, email from customers where id = $1', id)).toEqual(
    [{ full_name: 'Cliente anonimizado', phone: null, email: null }],
  );
});
