import { describe, expect, test } from 'vitest';
import { saveSettings } from '#features/settings/server/save-settings.ts';
import type { Client } from '#tests/support/client.ts';
import { NEARBY } from '#tests/support/delivery.ts';
import { shopForThisFile } from '#tests/support/file-shop.ts';
import { saleOf, salesCounter } from '#tests/support/sales-counter.ts';

const shop = await shopForThisFile();
const owner = await shop.admin();

const PASSWORD = 'senha-do-balcao-1';
const newEmail = () => `${crypto.randomUUID()}@loja.example`;
const team = async () => (await owner.get('/api/admin/team')).body;

async function invite(role = 'counter', issuer = owner) {
  const { id, url } = (await issuer.post('/api/admin/team/invitations', { name: 'Bia', role }))
    .body;
  return { id, url, token: new URL(url).hash.slice(1) };
}

const check = (token: string) => shop.visitor().post('/api/auth/staff-invitation/check', { token });

const join = (token: string, fields = {}) =>
  shop.visitor().post('/api/auth/staff-invitation/sign-up', {
    token,
    fullName: 'Bia Lima',
    email: newEmail(),
    password: PASSWORD,
    ...fields,
  });

const accept = (person: Client, token: string) =>
  person.post('/api/auth/staff-invitation/accept', { token });

async function giveRole(person: Client, body: object) {
  return owner.post(`/api/admin/customers/${(await person.viewer()).customerId}/role`, body);
}

describe('an invitation', () => {
  test('makes an account with the role that the owner chose, whatever the form says', async () => {
    const { id, token } = await invite();
    expect((await check(token)).body).toEqual({ name: 'Bia', role: 'counter' });
    expect((await team()).invitations).toMatchObject([{ id, name: 'Bia' }]);
    expect(JSON.stringify(await shop.sql('select * from staff_invitations'))).not.toContain(token);

    const email = newEmail();
    expect((await join(token, { email, role: 'owner' })).status).toBe(201);

    const clerk = await shop.visitor().signIn({ email, password: PASSWORD });
    expect((await clerk.get('/api/admin/orders')).status).toBe(200);
    expect(await team()).toMatchObject({
      members: [{ role: 'owner' }, { email, fullName: 'Bia Lima', role: 'counter' }],
      invitations: [],
    });
  });

  test('lets in one of two who use it at once, and leaves no account for the other', async () => {
    const { token } = await invite();
    const emails = [newEmail(), newEmail()];
    const answers = await Promise.all(emails.map((email) => join(token, { email })));

    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 400]);
    expect(await shop.sql('select from users where email = any($1)', emails)).toHaveLength(1);
  });

  test('outlives a short password, an e-mail that is taken and a try by someone on the team', async () => {
    const { token } = await invite();
    const customer = await shop.customer();

    expect((await join(token, { password: 'onze-letras' })).status).toBe(400);
    expect((await join(token, { email: customer.credentials.email })).status).toBe(409);
    expect((await customer.viewer()).role).toBeNull();
    expect((await accept(owner, token)).body.error.code).toBe('ALREADY_STAFF');

    expect((await accept(customer, token)).status).toBe(200);
    expect(await customer.viewer()).toMatchObject({ role: 'counter', mustChangePassword: true });
  });

  test.each<[string, (id: string, issuer: Client) => Promise<unknown>]>([
    ['is cancelled', (id) => owner.send('DELETE', `/api/admin/team/invitations/${id}`)],
    [
      'expires',
      (id) => shop.sql('update staff_invitations set expires_at = now() where id = $1', id),
    ],
    [
      'loses its issuer, even one who comes back',
      async (_, issuer) => {
        await giveRole(issuer, { role: 'counter' });
        await giveRole(issuer, { role: 'owner' });
      },
    ],
  ])('is dead once it %s', async (_, end) => {
    const issuer = await shop.staff('owner');
    const { id, token } = await invite('owner', issuer);
    await end(id, issuer);

    const answers = [
      await check(token),
      await join(token),
      await accept(await shop.customer(), token),
    ];
    expect(answers.map(({ body }) => body.error.code)).toEqual(Array(3).fill('INVITATION_INVALID'));
    expect((await team()).invitations).toEqual([]);
  });
});

test('a role is given by name or by isAdmin, and counts at once', async () => {
  const person = await shop.staff('counter');
  const reach = async () => [
    (await person.get('/api/admin/orders')).status,
    (await person.get('/api/admin/team')).status,
  ];

  for (const [body, role, statuses] of [
    [{ role: 'owner' }, 'owner', [200, 200]],
    [{ role: 'counter' }, 'counter', [200, 403]],
    [{ role: 'customer' }, null, [403, 403]],
    [{ isAdmin: true }, 'owner', [200, 200]],
    [{ isAdmin: false }, null, [403, 403]],
  ] as const) {
    expect((await giveRole(person, body)).body.role).toBe(role);
    expect(await reach()).toEqual(statuses);
  }
  expect((await giveRole(person, {})).status).toBe(400);
  expect((await giveRole(person, { role: 'gerente' })).status).toBe(400);
});

test('Balcão discounts up to the ceiling, which starts at 10% and binds no owner', async () => {
  const [clerk, product] = [
    await shop.staff('counter'),
    await shop.product({ priceCents: 39_985 }),
  ];
  const sell = async (seller: Client, discountBasisPoints: number) => {
    const sale = { ...saleOf([product, 1]), discountBasisPoints };
    const { body } = await salesCounter(seller).sell(sale);
    return body.totalCents ?? body.error.code;
  };
  const setCeiling = (percent: string) =>
    owner.send('PATCH', '/api/admin/settings', {
      changes: { counter_discount_percent: percent },
      seen: { counter_discount_percent: '10' },
    });

  expect(await sell(clerk, 1000)).toBe(35_986);
  expect(await sell(clerk, 1001)).toBe('DISCOUNT_OVER_CEILING');
  expect(await sell(owner, 5000)).toBe(19_992);

  expect((await setCeiling('101')).status).toBe(400);
  expect((await setCeiling('12,5%')).status).toBe(200);
  expect(await sell(clerk, 1250)).toBe(34_987);
  expect(await sell(clerk, 1251)).toBe('DISCOUNT_OVER_CEILING');
});

test('the opening checklist says which of the options that start off are on', async () => {
  const options = async () => (await owner.get('/api/admin/dashboard/opening/options')).body;
  await shop.sql('delete from user_roles where user_id <> $1', (await owner.viewer()).id);
  expect(await options()).toEqual({
    payOnDelivery: false,
    pix: false,
    guests: false,
    staff: false,
  });

  await shop.staff('counter');
  await shop.change((tx) =>
    saveSettings(tx, { pix_key: 'pix@loja.example', guest_checkout: 'on' }),
  );
  await owner.post('/api/admin/delivery/zones', { ...NEARBY, payLaterUpToCents: 50_000 });
  expect(await options()).toEqual({ payOnDelivery: true, pix: true, guests: true, staff: true });
});
