import { expect, test } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import { orderFor, SAVED_ADDRESS, type Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { salesCounter } from '#tests/support/sales-counter.ts';

const shop = await shopForThisFile();
const [admin, counter] = [await shop.admin(), await shop.staff('counter')];
const product = await shop.product({ stockOnHand: null });
const PATH = '/api/admin/customers';
const ZE = { fullName: 'Zé Pedreiro', phone: '(31) 97777-1234' };

const create = async (fields: object = {}) => (await counter.post(PATH, { ...ZE, ...fields })).body;
const read = async (id: string) => (await counter.get(`${PATH}/${id}`)).body;
const edit = (id: string, fields: object) => counter.send('PATCH', `${PATH}/${id}`, fields);
const merge = (keptId: string, duplicateId: string, by = counter) =>
  by.post(`${PATH}/${keptId}/merge`, { duplicateId });
const idOf = async (client: Client) => (await client.viewer()).customerId;
const accept = (client: Client, token: string) =>
  client.post('/api/account/invitation/accept', { token });

function sellTo(id: string) {
  const sale = { customer: { id }, items: orderFor([product, 1]).items, terms: 'on_delivery' };
  return counter.post('/api/admin/sales', sale, { 'Idempotency-Key': crypto.randomUUID() });
}

async function invite(id: string): Promise<string> {
  return new URL((await counter.post(`${PATH}/${id}/invitation`)).body.url).hash.slice(1);
}

test('Balcão creates a customer once, however often the form is sent', async () => {
  const send = () =>
    counter.post(PATH, { ...ZE, email: 'Ze@Obra.example' }, { 'Idempotency-Key': 'k' });
  const [first, second] = await Promise.all([send(), send()]);
  expect(first.body).toMatchObject({
    phone: '31977771234',
    email: 'ze@obra.example',
    hasLogin: false,
  });
  expect(second.body.id).toBe(first.body.id);
  expect((await counter.post(PATH, { ...ZE, phone: '123' })).body.error.message).toBe(
    'Telefone inválido',
  );
});

test('two edits of different fields both hold, and the second of one field is refused', async () => {
  const { id, fullName, phone } = await create();
  const seen = { fullName, phone };
  await edit(id, { fullName: 'José da Silva', phone, seen });
  await edit(id, { fullName, phone: '31966660000', seen });
  expect(await read(id)).toMatchObject({ fullName: 'José da Silva', phone: '31966660000' });

  const late = await edit(id, { fullName: 'Zezinho', seen });
  expect(late.body.error.details.lines).toEqual([{ label: 'Nome', text: 'José da Silva' }]);
});

test('Balcão changes neither a discount nor the e-mail of a login', async () => {
  const id = await idOf(await shop.customer());
  expect((await counter.post(`${PATH}/${id}/discount`, { discountBasisPoints: 500 })).status).toBe(
    403,
  );
  expect((await edit(id, { discountBasisPoints: 500 })).status).toBe(400);
  expect((await edit(id, { email: 'outro@cliente.example' })).status).toBe(400);
});

test('a note reaches neither the customer nor the audit log, and anonymising erases it', async () => {
  const buyer = await shop.customer();
  const id = await idOf(buyer);
  expect((await edit(id, { note: 'Demora a pagar' })).body.note).toBe('Demora a pagar');
  const replies = [
    await buyer.get('/api/account/export'),
    await buyer.get('/api/account/profile'),
    await admin.get('/api/admin/audit'),
  ];
  for (const { status, text } of replies)
    expect([status, text.includes('Demora')]).toEqual([200, false]);

  expect((await admin.post(`${PATH}/${id}/anonymise`)).body.note).toBeNull();
  expect((await edit(id, { note: 'De volta' })).body.error.code).toBe('CUSTOMER_ANONYMISED');
});

test('staff keep the address book that the customer sees, and no other’s through it', async () => {
  const buyer = await shop.customer();
  const book = `${PATH}/${await idOf(buyer)}/addresses`;
  const [{ id }] = (await counter.post(book, SAVED_ADDRESS)).body;
  await counter.send('PUT', `${book}/${id}`, { ...SAVED_ADDRESS, label: 'Obra' });
  expect((await buyer.get('/api/account/addresses')).body).toMatchObject([
    { label: 'Obra', isDefault: true },
  ]);

  const elsewhere = `${PATH}/${(await create()).id}/addresses/${id}`;
  expect((await counter.send('DELETE', elsewhere)).status).toBe(404);
  expect((await counter.send('DELETE', `${book}/${id}`)).body).toEqual([]);
});

test('a blocked customer orders by no route, and still sees and pays what they had', async () => {
  const buyer = await shop.customer();
  const id = await idOf(buyer);
  const { orderId } = await buyer.order([product, 1]);
  await counter.post(`${PATH}/${id}/block`, { isBlocked: true });

  await shop.change((tx) => saveSettings(tx, { guest_checkout: 'on' }));
  const key = { 'Idempotency-Key': crypto.randomUUID() };
  const asGuest = await shop.visitor().post('/api/orders/guest', orderFor([product, 1]), key);
  for (const { body } of [await buyer.submit(orderFor([product, 1])), asGuest, await sellTo(id)])
    expect(body.error.code).toBe('CUSTOMER_BLOCKED');
  const { checkoutUrl } = (await buyer.post(`/api/orders/${orderId}/payment-link`)).body;
  await buyer.pay(checkoutUrl);
  expect((await buyer.get(`/api/orders/${orderId}`)).body.status).toBe('confirmed');

  await counter.post(`${PATH}/${id}/block`, { isBlocked: false });
  expect((await buyer.submit(orderFor([product, 1]))).status).toBe(200);
});

test('a merge moves orders, addresses and the login, even when two orders share a key', async () => {
  const [kept, buyer] = [await create({ email: 'ze@obra.example' }), await shop.customer()];
  const duplicateId = await idOf(buyer);
  const { orderId } = (await sellTo(kept.id)).body;
  await shop.sql(`update orders set idempotency_key = 'same' where id = $1`, orderId);
  await buyer.submit(orderFor([product, 1]), 'same');
  for (const [id, note] of [
    [kept.id, 'Balcão'],
    [duplicateId, 'Site'],
  ]) {
    await counter.post(`${PATH}/${id}/addresses`, { ...SAVED_ADDRESS, label: note });
    await edit(id, { note });
  }
  await counter.post(`${PATH}/${duplicateId}/block`, { isBlocked: true });

  expect((await merge(kept.id, duplicateId)).body).toMatchObject({
    fullName: ZE.fullName,
    email: buyer.credentials.email,
    hasLogin: true,
    isBlocked: true,
    orderCount: 2,
    note: 'Balcão\n\nSite',
    addresses: [
      { label: 'Balcão', isDefault: true },
      { label: 'Site', isDefault: false },
    ],
  });
  expect((await buyer.get(`/api/orders/${orderId}`)).status).toBe(200);
  expect((await read(duplicateId)).id).toBe(kept.id);
  const [merged, blocked] = (await admin.get('/api/admin/audit')).body.items;
  expect([merged.action, blocked.subjectName]).toEqual([
    'customer.merged',
    buyer.credentials.email,
  ]);
});

test('a merge knows every table that points at a customer', async () => {
  const pointing = await shop.sql(
    `select conrelid::regclass::text as name from pg_constraint where confrelid = 'customers'::regclass order by 1`,
  );
  expect(pointing.map(({ name }) => name)).toEqual([
    'customer_addresses',
    'customer_invitations',
    'merged_customers',
    'orders',
  ]);
});

test('refuses to merge two logins, a record with itself, or staff at Balcão’s word', async () => {
  const [first, second] = [await idOf(await shop.customer()), await idOf(await shop.customer())];
  const refusals = [
    await merge(first, second, admin),
    await merge(first, first),
    await merge((await create()).id, await idOf(counter)),
  ];
  expect(refusals.map(({ body }) => body.error.code)).toEqual([
    'MERGE_OF_TWO_LOGINS',
    'MERGE_WITH_ITSELF',
    'MERGE_NEEDS_OWNER',
  ]);
});

test('orders placed during a merge all end up on the kept record, once each', async () => {
  const [kept, buyer] = [await create(), await shop.customer()];
  const duplicateId = await idOf(buyer);
  const keys = ['a', 'b', 'c', 'd', 'e', 'f'];
  const submit = (key: string) => buyer.submit(orderFor([product, 1]), key);
  const [early, merged, late] = await Promise.all([
    Promise.all(keys.slice(0, 3).map(submit)),
    merge(kept.id, duplicateId),
    Promise.all(keys.slice(3).map(submit)),
  ]);
  expect(merged.status).toBe(200);
  for (const { body } of [...early, ...late])
    expect([undefined, 'CUSTOMER_MERGED']).toContain(body.error?.code);

  for (const key of keys) expect((await submit(key)).status).toBe(200);
  expect((await read(kept.id)).orderCount).toBe(keys.length);
});

test('a sign-up with the record’s e-mail gets nothing of it, and the invitation gives it all', async () => {
  const record = await create({ email: 'convidado@obra.example' });
  const { orderId } = (await sellTo(record.id)).body;
  const buyer = await shop.visitor().signUp(record.email);
  await buyer.order([product, 1]);
  expect((await buyer.get(`/api/orders/${orderId}`)).status).toBe(404);

  const token = await invite(record.id);
  expect(JSON.stringify(await shop.sql('select * from customer_invitations'))).not.toContain(token);
  const check = await shop.visitor().post('/api/account/invitation/check', { token });
  expect(check.body).toEqual({ fullName: ZE.fullName });
  expect((await accept(counter, token)).body.error.code).toBe('INVITATION_NOT_FOR_STAFF');

  expect((await accept(buyer, token)).status).toBe(200);
  expect((await buyer.get('/api/account/orders')).body.total).toBe(2);
  const again = await counter.post(`${PATH}/${record.id}/invitation`);
  expect(again.body.error.code).toBe('CUSTOMER_HAS_LOGIN');
});

test('an invitation works for one of two at once, and not when replaced or expired', async () => {
  const [{ id }, first, second] = [await create(), await shop.customer(), await shop.customer()];
  const [replaced, expired] = [await invite(id), await invite(id)];
  expect((await accept(first, replaced)).body.error.code).toBe('INVITATION_INVALID');
  await shop.sql(`update customer_invitations set expires_at = now() where customer_id = $1`, id);
  expect((await accept(first, expired)).body.error.code).toBe('INVITATION_INVALID');

  const token = await invite(id);
  const answers = await Promise.all([accept(first, token), accept(second, token)]);
  expect(answers.map(({ body }) => String(body.error?.code ?? 'joined')).sort()).toEqual([
    'INVITATION_INVALID',
    'joined',
  ]);
});

test('Balcão cannot give a record a credit limit by merging another into it', async () => {
  const [trusted, other] = [await create(), await create()];
  await admin.send('PUT', `/api/admin/credit/${trusted.id}`, { limitCents: 50_000, dueDay: 10 });

  expect((await merge(other.id, trusted.id)).body.error.code).toBe('MERGE_NEEDS_OWNER');
  expect((await merge(trusted.id, other.id)).status).toBe(200);
});

test('the record of nameless sales takes no phone, block or credit', async () => {
  const paid = { terms: 'prepaid', paymentMethod: 'cash', finish: 'handed_over' };
  const sale = await salesCounter(counter).sell({ items: orderFor([product, 1]).items, ...paid });
  const { customerId } = (await counter.get(`/api/admin/orders/${sale.body.orderId}`)).body;

  const answers = [
    await edit(customerId, ZE),
    await counter.post(`${PATH}/${customerId}/block`, { isBlocked: true }),
    await admin.send('PUT', `/api/admin/credit/${customerId}`, { limitCents: 50_000, dueDay: 10 }),
  ];
  for (const { body } of answers) expect(body.error.code).toBe('CUSTOMER_IS_WALK_IN');
});
