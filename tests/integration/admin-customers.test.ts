import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ADDRESS, orderFor, type Client } from '#tests/support/client.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { orderDesk } from '#tests/support/order-desk.ts';

const shop = await shopForThisFile();
const admin = await shop.admin();

async function pathOf(person: Client) {
  return `/api/admin/customers/${(await person.viewer()).customerId}`;
}

/** Every row of every table, as text. */
async function everythingStored() {
  const tables = await shop.sql(`select tablename from pg_tables where schemaname = 'public'`);
  const rows = await Promise.all(
    tables.map(({ tablename }) => shop.sql(`select * from "${tablename}"`)),
  );
  return JSON.stringify(rows);
}

function everythingMailed() {
  const folder = join(shop.dataDir, 'mail');
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n');
}

test('finds a customer by name, e-mail or the phone given at checkout, with what they paid', async () => {
  const buyer = await shop.visitor().signUp('obra.nova@cliente.example');
  const product = await shop.product();
  const customer = { name: 'Ana Prado', email: 'outro@cliente.example', phone: '21966665555' };
  await buyer.pay((await buyer.submit({ ...orderFor([product, 2]), customer })).body.checkoutUrl);
  await buyer.submit({ ...orderFor([product, 5]), customer });

  for (const search of ['PRADO', 'obra.nova@', '(21) 96666-5555']) {
    const { body } = await admin.get(`/api/admin/customers?${new URLSearchParams({ search })}`);
    expect(body).toMatchObject({
      total: 1,
      items: [
        {
          email: 'obra.nova@cliente.example',
          phone: '21966665555',
          orderCount: 2,
          spentCents: 2000,
        },
      ],
    });
  }
  const { items } = (await admin.get('/api/admin/customers')).body;
  expect(items.map(({ isAdmin }) => isAdmin)).toEqual([false, true]);
});

test('finds an order and its customer by whatever is pasted', async () => {
  const buyer = await shop.customer();
  const customer = {
    name: "Rui D'Ávila",
    email: 'rui@cliente.example',
    phone: '31977771234',
    document: '11.222.333/0001-81',
  };
  const { orderId } = (await buyer.submit({ ...orderFor([await shop.product(), 1]), customer }))
    .body;
  const { customerId } = await buyer.viewer();
  await buyer.send('PUT', '/api/account/profile', {
    fullName: 'Rui Sant’Anna',
    documentNumber: '11144477735',
  });
  const found = async (list: string, search: string) =>
    (await admin.get(`/api/admin/${list}?${new URLSearchParams({ search })}`)).body.items.map(
      ({ id }: { id: string }) => id,
    );

  for (const search of [
    orderId,
    `Pedido #${orderId.slice(0, 8).toUpperCase()}`,
    customer.document,
    '11222333000181',
    'davila',
    "d'ávila",
    '\u202A+55 31 97777\u20111234\u202C',
  ]) {
    const ids = [await found('orders', search), await found('customers', search)];
    expect([search, ...ids]).toEqual([search, [orderId], [customerId]]);
  }
  for (const search of ['111.444.777-35', "sant'anna"]) {
    expect(await found('customers', search)).toEqual([customerId]);
  }
});

test('a recovery link sent by hand lets its customer set a new password', async () => {
  const customer = await shop.customer();
  const { body } = await admin.post(`${await pathOf(customer)}/recovery-link`);
  const [token, password] = [new URL(body.url).hash.slice(1), 'outra-senha'];
  await shop.visitor().post('/api/auth/recovery/reset', { token, password });

  const back = await shop.visitor().signIn({ ...customer.credentials, password });
  expect((await back.get('/api/auth/viewer')).body.viewer.email).toBe(customer.credentials.email);
});

describe('LGPD requests', () => {
  const personal = [
    'Zuleica',
    'zuleica@',
    '41955554444',
    '52998224725',
    'Travessa Secreta',
    '80010999',
  ];

  async function customerWithOrder() {
    const buyer = await shop.visitor().signUp('zuleica@cliente.example');
    const path = await pathOf(buyer);
    await shop.sql(
      `update customers set full_name = 'Zuleica Reis', phone = '41955554444' where id = $1`,
      path.split('/').at(-1),
    );
    const { body } = await buyer.submit({
      ...orderFor([await shop.product(), 2]),
      customer: {
        name: 'Zuleica Reis',
        email: 'zuleica@cliente.example',
        phone: '41955554444',
        document: '52998224725',
      },
      address: {
        ...ADDRESS,
        street: 'Travessa Secreta',
        zipCode: '80010999',
        complement: 'Casa da Zuleica',
      },
      notes: 'Chamar Zuleica',
    });
    await buyer.pay(body.checkoutUrl);
    return { buyer, path, desk: orderDesk(admin, body.orderId) };
  }

  test('the export holds the person; anonymising then removes them everywhere and keeps the sale', async () => {
    const { buyer, path, desk } = await customerWithOrder();
    await desk.annotate('sigilo: Zuleica ligou');
    const { text } = await admin.get(`${path}/export`);
    expect(personal.filter((detail) => !text.includes(detail))).toEqual([]);
    expect(text).not.toMatch(/sigilo|scrypt/);
    const [{ id, networkHash }] = JSON.parse(text).orders;
    const storedHash = () => shop.sql('select network from orders where id = $1', id);
    expect(networkHash).toHaveLength(43);
    expect(await storedHash()).toEqual([{ network: networkHash }]);

    expect((await admin.post(`${path}/anonymise`)).body.error.code).toBe(
      'CUSTOMER_HAS_OPEN_ORDERS',
    );
    await desk.moveTo('shipped', 'Entregar à Zuleica');
    await desk.moveTo('delivered');
    await expect.poll(() => shop.sql('select from mail_outbox')).toEqual([]);
    expect(everythingMailed()).toContain('Zuleica');
    const answers = await Promise.all([
      admin.post(`${path}/anonymise`),
      admin.post(`${path}/anonymise`),
    ]);
    expect(answers.map(({ body }) => body.isAnonymised)).toEqual([true, true]);

    const stored = (await everythingStored()) + everythingMailed();
    expect(stored).toContain('To: obra.nova@cliente.example');
    expect(personal.filter((detail) => stored.includes(detail))).toEqual([]);
    expect(await storedHash()).toEqual([{ network: null }]);
    expect(await desk.read()).toMatchObject({
      totalCents: 2000,
      items: [{ quantity: 2 }],
      address: { state: 'MG' },
    });
    expect((await buyer.get('/api/auth/viewer')).body.viewer).toBeNull();
    await expect(shop.visitor().signIn(buyer.credentials)).rejects.toThrow();
    expect((await admin.post(`${path}/role`, { isAdmin: true })).status).toBe(409);
    expect((await admin.post(`${path}/recovery-link`)).status).toBe(409);
  });

  test('an admin is not anonymised', async () => {
    expect((await admin.post(`${await pathOf(admin)}/anonymise`)).body.error.code).toBe(
      'CUSTOMER_IS_ADMIN',
    );
  });
});

describe('admin access', () => {
  test('is given and taken at once, but never from the last admin', async () => {
    const clerk = await shop.visitor().signUp(undefined, 'senha-bem-comprida');
    const role = `${await pathOf(clerk)}/role`;

    await admin.post(role, { isAdmin: true });
    expect((await clerk.get('/api/admin/orders')).status).toBe(200);
    await admin.post(role, { isAdmin: false });
    expect((await clerk.get('/api/admin/orders')).status).toBe(403);
    expect(
      (await admin.post(`${await pathOf(admin)}/role`, { isAdmin: false })).body.error.code,
    ).toBe('LAST_ADMIN');
  });

  test('two admins who step down together leave one', async () => {
    const partner = await shop.visitor().signUp(undefined, 'senha-bem-comprida');
    const [own, theirs] = [await pathOf(admin), await pathOf(partner)];
    await admin.post(`${theirs}/role`, { isAdmin: true });

    const answers = await Promise.all([
      admin.post(`${own}/role`, { isAdmin: false }),
      partner.post(`${theirs}/role`, { isAdmin: false }),
    ]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    expect(await shop.sql('select * from user_roles')).toHaveLength(1);
  });
});
